#include "friend/link/record.h"

#include "core/checksum.h"

namespace srps::versus {

Standing LinkRecord::standing() const {
  if (own.ending) return isOut() || own.ending->ground != Ground::Played ? Standing::Over : Standing::Unsent;
  if (!own.seal.empty() && !sealed) return Standing::Elsewhere;
  if (!own.hasChosen(step())) return Standing::YourMove;
  if (!isOut()) return Standing::Unsent;
  return step() == 0 && own.game == 0 ? Standing::Unseated : Standing::TheirMove;
}

std::uint64_t LinkRecord::id() const {
  Checksum sum;
  sum.addText(invitation.hostKey);
  sum.add(own.game);
  return sum.value();
}

std::array<int, 4> LinkRecord::reach() const {
  return {own.game, own.ending ? 1 : 0, own.progress() + (peer ? peer->progress() : 0), sealed ? 1 : 0};
}

}  // namespace srps::versus
