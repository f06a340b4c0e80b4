#include "sim/bots.h"

namespace srps {

CareerAction chooseAction(Bot bot, const std::vector<CareerAction>& legal, Dice& dice) {
  switch (bot) {
    case Bot::Random: break;
  }
  return dice.pickFrom(legal);
}

}  // namespace srps
