#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "classic/content/rival.h"
#include "core/chance.h"
#include "text/message.h"

namespace srps {

struct Hooks;

/// A place in Content::effects, where the skills come first and then the powerups.
enum class EffectId : std::uint8_t {};

constexpr std::size_t indexOf(EffectId id) { return static_cast<std::size_t>(id); }

enum class Tier : std::uint8_t { Basic, Advanced, Legendary };
constexpr auto namesOf(Tier) { return names("basic", "advanced", "legendary"); }

enum class Scope : std::uint8_t { Round, Match, Tournament, Season };
constexpr auto namesOf(Scope) { return names("round", "match", "tournament", "season"); }

/// What counters and boosts aim at. Each skill has one of its own, and so may a powerup; every active skill
/// also answers to Active, and every powerup but Jessie's to Powerup.
enum class Tag : std::uint8_t {
  Read,
  Intuition,
  Pattern,
  Luck,
  Influence,
  TieAlteration,
  Reward,
  Items,
  CounterRead,
  CounterInfluence,
  CounterLuck,
  Active,
  Powerup,
};
constexpr auto namesOf(Tag) {
  return names("read", "intuition", "pattern", "luck", "influence", "tie_alteration", "reward", "items",
               "counter_read", "counter_influence", "counter_luck", "active", "powerup");
}

/// The numbers that an effect may have. Chances are whole percentages; one that is left out is 0.
enum class Number : std::uint8_t {
  Chance,
  Accuracy,
  Bonus,
  Streak,
  Round,
  Rounds,
  Count,
  NpcChance,
  NpcRounds,
  NpcUrge,  ///< how often an NPC uses the skill when nothing presses it to
  Slots,
  DropRate,
  UpgradeChance,
  LegendaryChance,
  DuplicateChance,
  Options,
};
constexpr auto namesOf(Number) {
  return names("chance", "accuracy", "bonus", "streak", "round", "rounds", "count", "npcChance", "npcRounds",
               "npcUrge", "slots", "dropRate", "upgradeChance", "legendaryChance", "duplicateChance",
               "options");
}

enum class Axis : std::uint8_t { Reading, Deception, Ties, Luck, Defence, Items };
constexpr auto namesOf(Axis) { return names("reading", "deception", "ties", "luck", "defence", "items"); }

enum class CooldownUnit : std::uint8_t { Rounds, Matches };
constexpr auto namesOf(CooldownUnit) { return names("rounds", "matches"); }

/// Used in round or match n, a skill is ready in n + length.
struct Cooldown {
  CooldownUnit unit = CooldownUnit::Rounds;
  int length = 0;

  bool operator==(const Cooldown&) const = default;
};

struct Reward {
  Tier tier = Tier::Basic;
  int count = 1;
  int streak = 0;         ///< the run of wins that earns it, where one does
  bool orBetter = false;  ///< it may be rolled up to a higher tier
  bool anyTree = false;   ///< it may be an item of a tree that the collector does not have

  bool operator==(const Reward&) const = default;
};

/// A skill's slots and loadout count only with the root of the partner tree.
struct Synergy {
  Tree partner = Tree::Mind;
  Message text;

  bool operator==(const Synergy&) const = default;
};

/// What a bottom synergy skill gains while its owner has a level 2 skill of the partner tree.
struct Bonus {
  Tree partner = Tree::Mind;
  Message text;
  Per<Number, int> numbers;  ///< any that is not 0 takes the place of the skill's own

  bool operator==(const Bonus&) const = default;
};

/// A skill or a powerup. docs/adding-content.md explains each field.
struct Effect {
  std::string id;
  std::string topic;  ///< what names it in the ids of the codex's controls
  Message name;
  Message text;
  Message npcText;     ///< empty if it works the same for an NPC
  Message verb;        ///< "tried to ..."
  Message descriptor;  ///< "but Alex was ..."
  Message line;        ///< said when it works, with {name} and {opponent}

  std::string behaviour;  ///< the name of its hooks
  const Hooks* hooks = nullptr;
  Per<Number, int> numbers;
  std::vector<Reward> rewards;
  std::optional<Tree> tree;
  Scope scope = Scope::Match;  ///< how long a powerup runs, or a skill keeps count
  std::optional<EffectId> replaces;
  std::optional<Tag> tag;

  // Skills only.
  int level = 0;
  std::optional<EffectId> parent;

  std::optional<Tag> blocks;  ///< stops such an attempt
  std::optional<Tag> turns;   ///< uses one that was not stopped against whoever made it
  std::optional<Tag> boosts;
  std::optional<Cooldown> cooldown;  ///< what makes a skill active
  bool passiveForNpc = false;
  bool secret = false;  ///< its victim learns of it only after the match
  std::vector<Tier> loadout;
  std::optional<Synergy> synergy;
  std::optional<Bonus> bonus;
  Per<Axis, int> radar;

  // Powerups only.
  Tier tier = Tier::Basic;
  bool jessie = false;
  bool stacks = false;
  bool notInNpcLoadout = false;

  bool isSkill() const { return level > 0; }
  bool coolsByRounds() const { return cooldown && cooldown->unit == CooldownUnit::Rounds; }
  Chance chance(Number number = Number::Chance) const { return Chance::percent(numbers[number]); }

  bool answersTo(std::optional<Tag> aim) const {
    if (aim == Tag::Active) return cooldown.has_value();
    if (aim == Tag::Powerup) return !isSkill() && !jessie;
    return aim && aim == tag;
  }
};

}  // namespace srps
