#pragma once

#include "classic/side_games/contest.h"

// One match with any build, for trying things out. No points are counted, and all three trees are open.
namespace srps {

int slotsFor(const Content& content, const ExhibitionSetup& setup);

/// Adds an item; adds a skill with those above it; or drops a skill that is there with those below it. The
/// oldest items go if there is then no room for them.
void choose(const Content& content, ExhibitionSetup& setup, EffectId effect);

/// Against that rival's first-season self.
ContestPlan exhibitionPlan(const Content& content, const ExhibitionSetup& setup, std::uint64_t seed);

/// A newcomer's first match: short, and of throws alone.
ContestPlan sparringPlan(const Content& content, std::uint64_t seed);

struct ExhibitionMatch {
  std::uint64_t seed = 0;
  Moves moves;

  bool operator==(const ExhibitionMatch&) const = default;
};

/// A set-up as it is stored, by ids that outlast changes to the content, with any match being played from it.
struct ExhibitionRecord {
  std::string opponent;
  std::vector<std::string> effects;
  std::optional<ExhibitionMatch> match;

  bool operator==(const ExhibitionRecord&) const = default;
};

ExhibitionRecord recordOf(const Content& content, const ExhibitionSetup& setup);
/// It leaves out whatever the content no longer has.
ExhibitionSetup setupOf(const Content& content, const ExhibitionRecord& record);

}  // namespace srps
