#include "classic/save/import_plan.h"

#include <tuple>

namespace srps {
namespace {

/// The order in which phases pass while the season and the count of matches stay the same.
int stepOf(CareerPhase phase) {
  using enum CareerPhase;
  constexpr std::array order{TreeChoice, Training, PreSeason,     MatchResult, TournamentSummary, Tuning,
                             Bracket,    Match,    SeasonSummary, Standings,   Finished};
  static_assert(order.size() == countOf<CareerPhase>);
  return static_cast<int>(std::ranges::find(order, phase) - order.begin());
}

auto progressOf(const Career& career) {
  const bool isInMatch = career.progress.phase == CareerPhase::Match;
  return std::tuple(career.progress.season, career.stats.matches.size(), stepOf(career.progress.phase),
                    isInMatch ? career.tournament->match->log.size() : 0);
}

}  // namespace

Arrival::Standing standingOf(const Career& incoming, const Career& here) {
  using enum Arrival::Standing;
  if (incoming == here) return Same;
  if (progressOf(incoming) == progressOf(here)) return Level;
  return progressOf(incoming) > progressOf(here) ? Ahead : Behind;
}

}  // namespace srps
