#pragma once

#include <span>
#include <vector>

#include "classic/content/role.h"
#include "classic/content/skill_set.h"

namespace srps {

/// Where powerups may come from: a bit for each tree, one for those of no tree, and one that Jessie's need
/// too.
using Sources = std::size_t;
constexpr Sources sourceBit(Tree tree) { return Sources{1} << static_cast<Sources>(tree); }
inline constexpr Sources universalSource = Sources{1} << countOf<Tree>;
inline constexpr Sources jessieSource = universalSource * 2;
inline constexpr Sources everyTreeSource = jessieSource - 1;  ///< and the universal items

/// The effects grouped by what the rules ask of them on every throw, so that nothing searches for them.
struct EffectIndex {
  Per<Tree, SkillSet> trees;
  std::vector<SkillSet> levels;  ///< from the roots down
  SkillSet roots;
  std::vector<SkillSet> children;  ///< of each skill
  SkillSet leaves;                 ///< those of the top level
  SkillSet actives;
  SkillSet passiveForNpc;
  SkillSet coolingByRounds;
  SkillSet replacing;
  std::vector<EffectId> originals;  ///< for each effect, the first of the line that it replaces, or itself
  SkillSet withLoadout;
  Per<Tag, SkillSet> countering;
  Per<Number, SkillSet> withNumber;
  std::vector<SkillSet> boosters;  ///< of each effect
  /// For each `Sources`, the powerups that come from them.
  std::array<Per<Tier, std::vector<EffectId>>, jessieSource * 2> pools;

  // Filled in by effects/behaviours.cpp, which can see into the hooks.
  Per<Role, SkillSet> inRole;
  SkillSet withMoments;  ///< those with a hook that runs for whatever is in force
  SkillSet forbidding;
};

EffectIndex indexEffects(std::span<const Effect> effects, int topLevel);

}  // namespace srps
