#include "kit/items.h"

#include "kit/build.h"

namespace srps {
namespace {

/// The deepest skill that `has` a perk, of those whose synergy, if they have one, is met.
template <class Predicate>
std::optional<EffectId> perkSource(const Content& content, SkillSet skills, Predicate has) {
  std::optional<EffectId> source;
  for (const EffectId id : skills) {
    const Effect& skill = content[id];
    if (!has(skill) || (skill.synergy && !hasRoot(content, skills, skill.synergy->partner))) continue;
    if (!source || skill.level > content[*source].level) source = id;
  }
  return source;
}

std::optional<EffectId> sourceOf(const Content& content, SkillSet skills, Number number) {
  return perkSource(content, skills, [number](const Effect& skill) { return skill.numbers[number] > 0; });
}

Chance sumOf(const Collector& collector, Number number) {
  Chance sum;
  for (const EffectId skill : collector.skills) sum = sum + collector.content[skill].chance(number);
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

/// An item of `tier`, or of the next tier down that has any, which the collector can get and `isAllowed`.
template <class Predicate>
std::optional<EffectId> drawItem(const Collector& collector, Tier tier, bool luckThemed, Dice& dice,
                                 Predicate isAllowed) {
  const Content& content = collector.content;
  Per<Tree, bool> isOpen;
  for (const Tree tree : every<Tree>())
    isOpen[tree] = luckThemed ? tree == Tree::Fortune : hasRoot(content, collector.skills, tree);

  std::vector<EffectId> pool;
  for (int step = static_cast<int>(tier); step >= 0 && pool.empty(); --step) {
    for (int index = content.skillCount; index < sizeOf(content.effects); ++index) {
      const auto id = static_cast<EffectId>(index);
      const Effect& item = content[id];
      const bool isInPool = item.tree ? isOpen[*item.tree] : !luckThemed;
      const bool isWithheld = item.jessie && collector.kind == SeatKind::Npc;
      if (item.tier == static_cast<Tier>(step) && isInPool && !isWithheld && isAllowed(id))
        pool.push_back(id);
    }
  }
  if (pool.empty()) return std::nullopt;
  return dice.pickFrom(pool);
}

}  // namespace

int slotsOf(const Content& content, SkillSet skills) {
  const std::optional<EffectId> source = sourceOf(content, skills, Number::Slots);
  return source ? content[*source].numbers[Number::Slots] : content.items.slots;
}

std::vector<EffectId> dealLoadout(const Collector& collector, Dice& dice) {
  const Content& content = collector.content;
  const auto source =
      perkSource(content, collector.skills, [](const Effect& skill) { return !skill.loadout.empty(); });
  std::vector<EffectId> items;
  const auto isAllowed = [&](EffectId id) {
    return !content[id].jessie && !contains(items, id) &&
           (collector.kind == SeatKind::Player || !content[id].notInNpcLoadout);
  };
  for (const Tier tier : source ? content[*source].loadout : content.items.loadout) {
    if (const auto item = drawItem(collector, tier, false, dice, isAllowed)) items.push_back(*item);
  }
  return items;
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
  std::vector<EffectId> offer;
  for (int left = chooser ? collector.content[*chooser].numbers[Number::Options] : 1; left > 0; --left) {
    const auto isNew = [&](EffectId id) { return !contains(offer, id); };
    if (const auto item =
            drawItem(collector, rollTier(collector, reward, dice), reward.luckThemed, dice, isNew))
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
