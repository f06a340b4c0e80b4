#pragma once

#include "classic/career/view.h"
#include "classic/records/replay.h"
#include "classic/records/scouting.h"

namespace srps {

/// One of the player's finished matches, as a list shows it.
struct PastMatch {
  int index = 0;  ///< among all of the career's
  int season = 0;
  Message title;  ///< "Regional Semifinals"
  int tier = 0;
  int playersLeft = 0;
  CompetitorId opponent{};
  bool won = false;
  Score score;
  MatchFormat format;
};

/// What the player may know of a career's past. Like CareerView, it refers to its arguments.
class Chronicle {
 public:
  Chronicle(const Content& content, const Career& career) : content_(content), career_(career) {}

  const Content& content() const { return content_; }
  CareerView view() const { return {content_, career_}; }

  ScoutPage scoutPage(CompetitorId rival) const { return srps::scoutPage(content_, career_.stats, rival); }
  std::vector<ScoutPage> scoutingBook() const { return srps::scoutingBook(content_, career_.stats); }

  int matchCount() const { return sizeOf(career_.stats.matches); }
  PastMatch match(int index) const;
  std::vector<PastMatch> matchesOf(int season) const;
  std::vector<RoundSummary> roundsOf(int index) const {
    return srps::roundsOf(career_.stats.matches[index].events, playerSeat);
  }
  Replay replay(int index) const { return replayOf(career_.stats.matches[index].events); }

  /// The opponent of the match that is being played, or has just been, with a greeting that remembers the
  /// last.
  Persona opponent() const;

  /// Sentences about a season that is over: its world champion, its biggest upset, its climbers and its
  /// gossip.
  std::vector<Message> newsOf(int season) const;

  /// The tree that was not chosen, until a rival has been seen to use one of its skills.
  std::optional<Tree> hiddenTree() const;

 private:
  const Content& content_;
  const Career& career_;
};

}  // namespace srps
