#pragma once

#include <algorithm>
#include <string>
#include <vector>

#include "circuit/content/vocabulary.h"

// The one condition language, of rules, portals, packs, paths, achievements and Jessie's remarks.
namespace srps::circuit {

/// Those up to Graveyard are of a round, and those from it on are of a run. A yes or no is 1 or 0.
enum class Fact : std::uint8_t {
  Round,
  Won,
  Behind,
  Wounded,
  Afflicted,
  Dealt,
  Taken,
  Charge,
  Links,
  Missing,
  Shields,
  Suffering,
  Graveyard,
  Life,
  Rings,
  Pouch,
  Gems,
  Power,
  Offence,
  Defence,
  Mobility,
  Utility,
  Spread,
  Sustain,
  Worlds,
  Bouts,
  Rounds,
  Melted,
  Beaten,
  Facing,
  Level,
  Pairs,
  Crew,
  Relics,
  Packs,
  Studied,
  BestRound,
  School,
  Heat,
  Daily,
  Victory,
  Counted,
};
constexpr auto namesOf(Fact) {
  return names("round", "won", "behind", "wounded", "afflicted", "dealt", "taken", "charge", "links",
               "missing", "shields", "suffering", "graveyard", "life", "rings", "pouch", "gems", "power",
               "offence", "defence", "mobility", "utility", "spread", "sustain", "worlds", "bouts", "rounds",
               "melted", "beaten", "facing", "level", "pairs", "crew", "relics", "packs", "studied",
               "bestRound", "school", "heat", "daily", "victory", "count");
}

constexpr bool isOfARound(Fact fact) { return fact <= Fact::Graveyard; }
constexpr bool isOfARun(Fact fact) { return fact >= Fact::Graveyard; }

/// The axis of the radar whose level the fact is, if any.
constexpr std::optional<Axis> axisOf(Fact fact) {
  if (fact < Fact::Offence || fact > Fact::Sustain) return std::nullopt;
  return static_cast<Axis>(static_cast<int>(fact) - static_cast<int>(Fact::Offence));
}

struct Clause {
  Fact fact = Fact::Round;
  std::string tag{};  ///< narrows the fact to some foes or rings, a world, a school or a Count
  int atLeast = 0;
  int atMost = mostAmount;
  int every = 1;  ///< the fact is a multiple of it

  bool admits(int value) const { return value >= atLeast && value <= atMost && value % every == 0; }
};

/// With no clauses, it always holds.
struct Requirement {
  std::vector<Clause> all;
  std::vector<Clause> any;

  /// `valueOf` gives the fact that a clause asks about.
  template <class ValueOf>
  bool holds(const ValueOf& valueOf) const {
    const auto isMet = [&](const Clause& clause) { return clause.admits(valueOf(clause)); };
    return std::ranges::all_of(all, isMet) && (any.empty() || std::ranges::any_of(any, isMet));
  }
};

}  // namespace srps::circuit
