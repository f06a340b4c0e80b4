#include "circuit/bout/conditions.h"

namespace srps::circuit {

int afflict(const Content& content, Afflictions& conditions, int condition, int amount) {
  const Condition& kind = content.conditions[condition];
  Affliction& had = conditions[condition];
  had = {std::min(had.amount + amount, kind.most), kind.rounds};
  return had.amount;
}

int afflictionsOf(const Content& content, const Footing& footing) {
  int count = 0;
  for (int index = 0; index < sizeOf(content.conditions); ++index)
    count += footing.conditions[index].amount > 0 && !content.conditions[index].isBoon ? 1 : 0;
  return count;
}

int wash(const Content& content, Footing& footing) {
  const int count = afflictionsOf(content, footing);
  for (int index = 0; index < sizeOf(content.conditions); ++index) {
    if (!content.conditions[index].isBoon) footing.conditions[index] = {};
  }
  return count;
}

void endThoseSpentByStriking(const Content& content, Footing& footing) {
  for (int index = 0; index < sizeOf(content.conditions); ++index) {
    if (content.conditions[index].endsOnStriking) footing.conditions[index] = {};
  }
}

void age(Footing& footing) {
  for (Affliction& had : footing.conditions) {
    if (had.rounds == 1) had = {};
    had.rounds = std::max(had.rounds - 1, 0);
  }
}

Traits traitsOf(BoutView bout, Seat seat) {
  const std::vector<Condition>& kinds = bout.content().conditions;
  Traits traits = bout.kit(seat).traits;
  for (int index = 0; index < sizeOf(kinds); ++index) {
    const int amount = bout.corner(seat).footing.conditions[index].amount;
    if (amount == 0) continue;
    for (const Grant& grant : kinds[index].grants) traits[grant.trait] += amountOf(grant, 100 * amount);
  }
  return traits;
}

}  // namespace srps::circuit
