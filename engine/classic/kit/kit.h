#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "classic/content/content.h"
#include "classic/content/skill_set.h"

namespace srps {

/// Which versions of the skills, and which items, a competitor has. Who chooses their actions is another
/// matter.
enum class SeatKind : std::uint8_t { Player, Npc };
constexpr auto namesOf(SeatKind) { return names("player", "npc"); }

struct SkillState {
  int wait = 0;        ///< rounds or matches until it is ready
  int tally = 0;       ///< whatever its behaviour counts
  bool spent = false;  ///< for this match

  bool operator==(const SkillState&) const = default;
};

/// A powerup that has been used and has not run out. It takes no slot.
struct Running {
  EffectId effect{};
  int copies = 1;
  int age = 0;   ///< in throws
  int memo = 0;  ///< whatever its behaviour remembers

  bool operator==(const Running&) const = default;
};

/// The skills and items that a competitor carries from match to match.
struct Kit {
  SkillSet skills;
  std::vector<EffectId> items{};  ///< oldest first
  std::vector<Running> running{};
  std::array<SkillState, Content::maxSkills> states{};

  bool operator==(const Kit&) const = default;
};

/// A skill shares its state with the one that it replaces: one button, one cooldown.
inline SkillState& stateOf(const Content& content, Kit& kit, EffectId skill) {
  return kit.states[indexOf(content.index.originals[indexOf(skill)])];
}
inline const SkillState& stateOf(const Content& content, const Kit& kit, EffectId skill) {
  return kit.states[indexOf(content.index.originals[indexOf(skill)])];
}

/// Null if it is not running.
Running* findRunning(Kit& kit, EffectId powerup);
const Running* findRunning(const Kit& kit, EffectId powerup);

/// Whether starting the powerup would add nothing to what is running.
bool isRedundant(const Content& content, const Kit& kit, EffectId powerup);
void startRunning(const Content& content, Kit& kit, EffectId powerup);

/// Ends the powerups of that scope and of shorter ones.
void stopRunning(const Content& content, Kit& kit, Scope longest);

/// Leaves what outlasts a match, and counts it towards the cooldowns that go by matches.
void closeMatch(const Content& content, Kit& kit);

}  // namespace srps
