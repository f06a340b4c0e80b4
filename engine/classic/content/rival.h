#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "core/enums.h"

namespace srps {

enum class Tree : std::uint8_t { Mind, Mystic, Fortune };
constexpr auto namesOf(Tree) { return names("MIND", "MYSTIC", "FORTUNE"); }

enum class Strategy : std::uint8_t {
  Random,
  PuristRock,
  PuristPaper,
  PuristScissors,
  PuristRandom,
  Mirror,
  Counter,
  Cycler,
  Momentum,
  Tilted,
  Streaker,
  Mimic,
  Historian,
  Oracle,
};
constexpr auto namesOf(Strategy) {
  return names("random", "puristRock", "puristPaper", "puristScissors", "puristRandom", "mirror", "counter",
               "cycler", "momentum", "tilted", "streaker", "mimic", "historian", "oracle");
}

constexpr bool isPurist(Strategy strategy) {
  return strategy >= Strategy::PuristRock && strategy <= Strategy::PuristRandom;
}

/// Whether it goes by a record of the opponent's throws, which some effects hide or blank.
constexpr bool studiesThrows(Strategy strategy) {
  return strategy == Strategy::Streaker || strategy == Strategy::Mimic || strategy == Strategy::Historian;
}

enum class Trigger : std::uint8_t { LosingBy, WinningBy, ReachRound, TournamentStage };
constexpr auto namesOf(Trigger) {
  return names("losing_by", "winning_by", "reach_round", "tournament_stage");
}

enum class PowerupPolicy : std::uint8_t { Asap, OnLoss, OnWin, Chance };
constexpr auto namesOf(PowerupPolicy) { return names("asap", "on_loss", "on_win", "chance"); }

struct StrategySwitch {
  Strategy to = Strategy::Random;
  Trigger trigger = Trigger::LosingBy;
  int threshold = 1;  ///< rounds behind or ahead, a round number, or players left in the tournament

  bool operator==(const StrategySwitch&) const = default;
};

/// How a seat throws when no person chooses for it.
struct Playbook {
  Strategy primary = Strategy::Random;
  std::optional<StrategySwitch> secondary{};

  bool has(Strategy strategy) const {
    return primary == strategy || (secondary && secondary->to == strategy);
  }
  bool operator==(const Playbook&) const = default;
};

enum class Taunt : std::uint8_t { Boast, Bluff, Needle, Respect };
constexpr auto namesOf(Taunt) { return names("boast", "bluff", "needle", "respect"); }

/// Makes one who is behind give up their style, and throw at random.
inline constexpr StrategySwitch warySwitch{Strategy::Random, Trigger::LosingBy, 1};

/// What anyone may know of a competitor. The city and the lines are as a rule pack writes them: see
/// placeholders.h.
struct Persona {
  std::string name;
  std::string portrait;
  std::string city{};
  std::string greeting{};
  std::string winLine{};
  std::string loseLine{};
  std::string rivalLine{};  ///< the greeting of a marked rival
  /// Greetings for a rematch, by how the last one went for them. Either may be empty.
  std::string afterWinLine{};
  std::string afterLossLine{};
  Per<Taunt, std::string> replies{};
};

struct Rival {
  std::string id;
  Persona persona;
  int level = 1;  ///< the lowest tournament tier that they may enter
  int startingElo = 0;
  Tree primaryTree = Tree::Mind;
  std::optional<Tree> secondaryTree;
  Playbook playbook;
  PowerupPolicy powerupPolicy = PowerupPolicy::Asap;
  std::optional<int> champion{};  ///< a place in Content::champions
};

}  // namespace srps
