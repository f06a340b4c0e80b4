#include "circuit/content/ability.h"

#include <cstdlib>

#include "text/numbers.h"

namespace srps::circuit {
namespace {

Message withAmount(const Message& text, const Deed& deed, int percent) {
  const auto scaled = [&](int amount) { return deed.isFlat ? amount : (amount * percent + 50) / 100; };
  if (deed.of == Fact::Links || deed.of == Fact::Graveyard || deed.of == Fact::Suffering ||
      deed.of == Fact::Round)
    return text.with(
        {{deed.slot, inHundredths(scaled(deed.amount) < 100 ? scaled(deed.amount)
                                                            : (scaled(deed.amount) + 5) / 10 * 10)}});
  if (deed.dice == 0) return text.with({{deed.slot, scaled(deed.amount)}});
  return text.with(
      {{deed.slot, msg("{least}-{most}", {{"least", scaled(deed.amount + deed.dice)},
                                          {"most", scaled(deed.amount + deed.dice * deed.sides)}})}});
}

}  // namespace

Message describe(const Ability& ability, int percent) {
  Message text = ability.text;
  std::vector<std::string_view> unfilled = slotsIn(ability.text.parts().pattern);
  for (const Rule& rule : ability.rules) {
    for (const Deed& deed : rule.deeds) {
      if (std::erase(unfilled, deed.slot) > 0) text = withAmount(text, deed, percent);
    }
    for (const Clause& clause : rule.when.all) {
      if (clause.every > 1 && std::erase(unfilled, "every") > 0) text = text.with({{"every", clause.every}});
      if (clause.atLeast > 0 && std::erase(unfilled, "from") > 0)
        text = text.with({{"from", clause.atLeast}});
    }
  }
  for (const Grant& grant : ability.grants) {
    if (std::erase(unfilled, nameOf(grant.trait)) > 0)
      text = text.with({{nameOf(grant.trait), std::min(std::abs(amountOf(grant, percent)),
                                                       grant.trait == Trait::Crit ? 100 : mostAmount)}});
  }
  return text;
}

}  // namespace srps::circuit
