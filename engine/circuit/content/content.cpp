#include "circuit/content/content.h"

namespace srps::circuit {

const Ability* Content::abilityOf(std::string_view key) const {
  const Ability* found = nullptr;
  const auto tryOne = [&](const Ability& ability) { found = ability.key == key ? &ability : found; };
  const auto tryAll = [&](const auto&... lists) { (std::ranges::for_each(lists, tryOne), ...); };
  tryOne(bareHand);
  tryAll(conditions, rings, pairs, fusions, skills, combos, relics, studies);
  for (const World& world : worlds) tryOne(world.hazard);
  for (const Foe& foe : foes) {
    if (foe.rule) tryOne(*foe.rule);
  }
  return found;
}

const Union* unionOf(const std::vector<Union>& unions, int one, int another) {
  const auto found =
      std::ranges::find_if(unions, [&](const Union& each) { return each.joins(one, another); });
  return found != unions.end() ? &*found : nullptr;
}

std::vector<int> placesWhere(int count, const std::function<bool(int)>& isWanted) {
  std::vector<int> places;
  for (int place = 0; place < count; ++place) {
    if (isWanted(place)) places.push_back(place);
  }
  return places;
}

}  // namespace srps::circuit
