#include "classic/kit/items.h"

#include "classic/kit/build.h"
#include "classic/kit/effect_list.h"

namespace srps {
namespace {

bool isSynergyMet(const Content& content, SkillSet skills, EffectId id) {
  return !content[id].synergy || hasRoot(content, skills, content[id].synergy->partner);
}

/// The deepest of `skills` that is among the `sources` of a perk and whose synergy, if it has one, is met.
std::optional<EffectId> perkSource(const Content& content, SkillSet skills, SkillSet sources) {
  std::optional<EffectId> source;
  for (const EffectId id : skills& sources) {
    const Effect& skill = content[id];
    if (!isSynergyMet(content, skills, id)) continue;
    if (!source || skill.level > content[*source].level) source = id;
  }
  return source;
}

std::optional<EffectId> sourceOf(const Content& content, SkillSet skills, Number number) {
  return perkSource(content, skills, content.index.withNumber[number]);
}

Chance sumOf(const Collector& collector, Number number) {
  const Content& content = collector.content;
  Chance sum;
  for (const EffectId skill : collector.skills & content.index.withNumber[number])
    sum = sum + Chance::percent(numberIn(content, collector.skills, skill, number));
  return sum;
}

Tier rollTier(const Collector& collector, const Reward& reward, Dice& dice) {
  if (!reward.orBetter || reward.tier == Tier::Legendary) return reward.tier;
  const Chance baseline = collector.content.items.upgradeChance;
  const Chance legendary = sumOf(collector, Number::LegendaryChance);
  if (reward.tier == Tier::Advanced)
    return dice.decides(baseline + legendary) ? Tier::Legendary : Tier::Advanced;
  if (dice.decides(legendary)) return Tier::Legendary;
  if (!dice.decides(baseline + sumOf(collector, Number::UpgradeChance))) return Tier::Basic;
  return dice.decides(baseline) ? Tier::Legendary : Tier::Advanced;
}

Sources sourcesOf(const Collector& collector) {
  Sources sources = universalSource;
  for (const Tree tree : every<Tree>())
    sources |= hasRoot(collector.content, collector.skills, tree) ? sourceBit(tree) : 0;
  return sources;
}

/// An item of `tier`, or of the next tier down that has any, which the collector can get and `isAllowed`.
template <class Predicate>
std::optional<EffectId> drawItem(const Collector& collector, Tier tier, Sources sources, Dice& dice,
                                 Predicate isAllowed) {
  const Content& content = collector.content;
  if (collector.kind == SeatKind::Player) sources |= jessieSource;
  for (int step = static_cast<int>(tier); step >= 0; --step) {
    const std::vector<EffectId>& pool = content.index.pools[sources][static_cast<Tier>(step)];
    if (pool.empty()) continue;
    // A first try at the whole pool usually does, and leaves every allowed item as likely as another.
    if (const EffectId first = dice.pickFrom(pool); isAllowed(first)) return first;
    EffectList allowed;
    for (const EffectId id : pool) {
      if (isAllowed(id)) allowed.add(id);
    }
    if (!allowed.empty()) return dice.pickFrom(allowed);
  }
  return std::nullopt;
}

}  // namespace

int slotsOf(const Content& content, SkillSet skills) {
  std::optional<int> slots;
  for (const EffectId id : skills& content.index.withNumber[Number::Slots]) {
    const int offered = numberIn(content, skills, id, Number::Slots);
    if (offered > 0 && isSynergyMet(content, skills, id)) slots = std::max(slots.value_or(0), offered);
  }
  return slots.value_or(content.items.slots);
}

std::vector<EffectId> dealLoadout(const Collector& collector, Dice& dice) {
  const Content& content = collector.content;
  const auto source = perkSource(content, collector.skills, content.index.withLoadout);
  std::vector<EffectId> items;
  const auto isAllowed = [&](EffectId id) {
    return !content[id].jessie && !contains(items, id) &&
           (collector.kind == SeatKind::Player || !content[id].notInNpcLoadout);
  };
  const std::vector<Tier>& tiers = source ? content[*source].loadout : content.items.loadout;
  items.reserve(tiers.size());
  for (const Tier tier : tiers) {
    if (const auto item = drawItem(collector, tier, sourcesOf(collector), dice, isAllowed))
      items.push_back(*item);
  }
  return items;
}

void addToLoadout(const Collector& collector, Tier tier, std::vector<EffectId>& items, Dice& dice) {
  const Content& content = collector.content;
  const auto isNew = [&](EffectId id) { return !contains(items, id); };
  const std::optional<EffectId> item = drawItem(collector, tier, everyTreeSource, dice, isNew);
  if (!item) return;
  if (sizeOf(items) >= slotsOf(content, collector.skills))
    items.erase(std::ranges::min_element(items, {}, [&](EffectId id) { return content[id].tier; }));
  items.push_back(*item);
}

Odds dropOdds(const Content& content, SkillSet skills, int decidedRound) {
  const std::vector<int>& rows = content.items.dropPercents;
  Odds odds = Odds::plain(Chance::percent(rows[std::min(decidedRound, sizeOf(rows)) - 1]));
  if (const auto source = sourceOf(content, skills, Number::DropRate)) {
    odds.change({odds.base.basisPoints * content[*source].numbers[Number::DropRate] / 100}, *source);
  }
  return odds;
}

int rollDropCount(const Odds& odds, Dice& dice) {
  return odds.value.basisPoints / Chance::scale +
         (dice.decides({odds.value.basisPoints % Chance::scale}) ? 1 : 0);
}

std::vector<EffectId> drawOffer(const Collector& collector, const Reward& reward, Dice& dice) {
  const std::optional<EffectId> chooser = sourceOf(collector.content, collector.skills, Number::Options);
  const Sources sources = reward.anyTree ? everyTreeSource : sourcesOf(collector);
  std::vector<EffectId> offer;
  for (int left = chooser ? numberIn(collector.content, collector.skills, *chooser, Number::Options) : 1;
       left > 0; --left) {
    const auto isNew = [&](EffectId id) { return !contains(offer, id); };
    if (const auto item = drawItem(collector, rollTier(collector, reward, dice), sources, dice, isNew))
      offer.push_back(*item);
  }
  return offer;
}

std::optional<EffectId> rollDuplicate(const Content& content, SkillSet skills, EffectId item, Dice& dice) {
  const std::optional<EffectId> source = sourceOf(content, skills, Number::DuplicateChance);
  if (!source || content[item].tier == Tier::Basic) return std::nullopt;
  return dice.decides(content[*source].chance(Number::DuplicateChance)) ? source : std::nullopt;
}

}  // namespace srps
