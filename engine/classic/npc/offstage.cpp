#include "classic/npc/offstage.h"

#include "classic/kit/build.h"
#include "classic/kit/items.h"
#include "classic/npc/item_policy.h"
#include "classic/strategy/strategies.h"

namespace srps {
namespace {

void keep(const Content& content, Kit& kit, EffectId item) {
  if (sizeOf(kit.items) >= slotsOf(content, kit.skills)) {
    const std::optional<int> slot = slotToGiveUp(content, kit.items, item);
    if (!slot) return;
    kit.items.erase(kit.items.begin() + *slot);
  }
  kit.items.push_back(item);
}

void collectDrop(const Content& content, Kit& kit, Dice& dice) {
  const std::vector<EffectId> offer = drawOffer({content, kit.skills, SeatKind::Npc}, roundDrop, dice);
  if (offer.empty()) return;
  const EffectId item = offer[bestOf(content, offer)];
  keep(content, kit, item);
  if (rollDuplicate(content, kit.skills, item, dice)) keep(content, kit, item);
}

/// Buys the first of `plan` that is missing, with those above it. Returns false if that is too dear, or there
/// is none. A rule pack may have taken away a tree that the plan counts on.
bool buyNext(const Content& content, const Rival& rival, std::span<const EffectId> plan, SkillSet& skills,
             int points) {
  for (const EffectId skill : plan) {
    if (skills.has(skill) ||
        (content[skill].tree != rival.primaryTree && content[skill].tree != rival.secondaryTree))
      continue;
    const SkillSet bigger = withPathTo(content, skills, skill);
    if (costOf(content, bigger, SeatKind::Npc) > points) return false;
    skills = bigger;
    return true;
  }
  return false;
}

}  // namespace

std::vector<Tree> treesOf(const Rival& rival) {
  std::vector<Tree> trees{rival.primaryTree};
  if (rival.secondaryTree) trees.push_back(*rival.secondaryTree);
  return trees;
}

int allowanceOf(const Content& content, const Rival& rival, int season) {
  if (rival.champion) return content.championRules.budget + content.championRules.stipend * (season - 1);
  return content.npcs.budgets[rival.level - 1] + content.npcs.stipendPerLevel * rival.level * (season - 1);
}

void growBuild(const Content& content, const Rival& rival, SkillSet& skills, int points, Dice& dice,
               std::optional<Tree> against) {
  if (rival.champion) {
    if (against) buyNext(content, rival, content.counterPlans[*against], skills, points);
    while (buyNext(content, rival, content.champions[*rival.champion].plan, skills, points)) {
    }
    return;
  }
  const std::vector<Tree> trees = treesOf(rival);
  while (true) {
    const SkillSet open = purchasable(content, std::span(trees).first(skills.empty() ? 1 : trees.size()),
                                      skills, points, SeatKind::Npc);
    if (open.empty()) return;
    skills.add(*std::ranges::next(open.begin(), dice.below(open.size())));
  }
}

Kit freshKit(const Content& content, const Rival& rival, SkillSet skills, Dice& dice) {
  if (!rival.champion) return {skills, dealLoadout({content, skills, SeatKind::Npc}, dice)};
  std::vector<EffectId> items = content.champions[*rival.champion].kit;
  items.resize(std::min({sizeOf(items), content.championRules.items, slotsOf(content, skills)}));
  return {skills, items};
}

void wearKit(const Content& content, Kit& kit, std::span<const int> roundsWon, Dice& dice) {
  if (!kit.items.empty()) {
    if (!isRedundant(content, kit, kit.items.front())) startRunning(content, kit, kit.items.front());
    kit.items.erase(kit.items.begin());
  }
  for (const EffectId skill : workingSkills(content, kit.skills) & content.index.passiveForNpc) {
    int& wait = stateOf(content, kit, skill).wait;
    if (wait == 0) wait = content[skill].cooldown.value_or(Cooldown()).length;
  }
  for (const int round : roundsWon) {
    for (int drops = rollDropCount(dropOdds(content, kit.skills, round), dice); drops > 0; --drops)
      collectDrop(content, kit, dice);
  }
  closeMatch(content, kit);
}

void tallyThrows(const Content& content, const Rival& rival, int rounds, ThrowCounts& tally, Dice& dice) {
  // Against random play the oracle favours no throw, so there is no need to wait for it to think.
  const Strategy strategy =
      rival.playbook.primary == Strategy::Oracle ? Strategy::Random : rival.playbook.primary;
  Sparring sparring(content.strategies, strategy, dice);
  for (int round = 0; round < rounds; ++round) ++tally[sparring.throwAgainst(dice.anyThrow())];
}

}  // namespace srps
