#include "support/scripted_dice.h"

#include <stdexcept>

#include "core/text.h"

namespace srps::test {

void ScriptedDice::verify() const {
  if (!script_.empty()) throw std::logic_error(concat(script_.size(), " scripted rolls were not made"));
}

int ScriptedDice::below(int bound) {
  const auto* draw = script_.empty() ? nullptr : std::get_if<ScriptedDraw>(&script_.front());
  if (draw == nullptr || draw->options != bound)
    throw std::logic_error(concat("unscripted draw from ", bound, " options"));
  const int result = draw->result;
  script_.pop_front();
  return result;
}

bool ScriptedDice::passes(Chance chance) {
  const auto* roll = script_.empty() ? nullptr : std::get_if<ScriptedChance>(&script_.front());
  if (roll == nullptr || roll->chance != chance)
    throw std::logic_error(concat("unscripted roll at ", chance.inPercent(), "%"));
  const bool result = roll->passes;
  script_.pop_front();
  return result;
}

}  // namespace srps::test
