#include "classic/save/career_kind.h"

#include "classic/content/rule_pack.h"
#include "classic/records/achievements.h"
#include "classic/records/captions.h"
#include "core/text.h"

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

SaveSummary summaryOf(const Content& content, const Career& career) {
  const Chronicle chronicle(content, career);
  const CareerView view = chronicle.view();
  return {career.identity.name,
          concat("portrait/", career.identity.portrait, "/calm"),
          {ratingLine(view, playerId), rulesOf(chronicle)},
          msg("{stage}, {count, plural, one {# match} other {# matches}}",
              {{"stage", stageOf(view)}, {"count", view.careerTally().matches()}}),
          reachOf(career),
          achievementsEarnedIn(content, career)};
}

}  // namespace

Save CareerKind::read(const BucketSource& source, const std::string& id) const {
  const CareerFile file = CareerFile::load(rulebooks_, source, id);
  // Written afresh, since the bytes that were read may be laid out in any way.
  Changes written = CareerFile(file.content(), id, file.career).takeChanges();
  Save save{this, id, {}, summaryOf(file.content(), file.career)};
  for (const std::string& key : unitOf(id).keys) save.bytes.push_back(std::move(*written.at(key)));
  return save;
}

Message CareerKind::recognise(std::string_view text) const {
  if (!claimsToBeRulePack(text)) return {};
  return msg("is a rule pack, not a save. Choose it when you make a character");
}

std::vector<int> reachOf(const Career& career) {
  const bool isInMatch = career.progress.phase == CareerPhase::Match;
  return {career.progress.season, sizeOf(career.stats.matches), stepOf(career.progress.phase),
          isInMatch ? sizeOf(career.tournament->match->log) : 0};
}

}  // namespace srps
