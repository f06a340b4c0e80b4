#pragma once

#include "classic/sim/match_notes.h"
#include "classic/sim/player.h"
#include "core/random_stream.h"

namespace srps {

/// Throws with people's habits, fires what is ready, does what hints and reads say, and builds at random. It
/// works nothing out, and remembers no rival.
class CasualPlayer final : public Player {
 public:
  CasualPlayer(const Content& content, std::uint64_t seed)
      : content_(content), dice_(seed), notes_(content) {}

  SkillSet chooseBuild(std::span<const Tree> trees, SkillSet last, int points, bool mayRespec) override;
  void meet(const Meeting& meeting) override;
  MatchAction chooseMove(const MatchView& view) override;
  void review(const MatchView& view) override { catchUp(view); }

 private:
  void catchUp(const MatchView& view);
  MatchAction answer(const MatchView& view);
  std::optional<MatchAction> fireSomething(const MatchView& view);
  std::optional<Throw> hintedThrow(const MatchView& view);
  Throw pickThrow();

  const Content& content_;
  RandomStream dice_;
  MatchNotes notes_;
  int masked_ = 0;
  bool hasUsedItem_ = false;  ///< on this throw
  std::optional<Strategy> read_;
  std::optional<Outcome> lastOutcome_;  ///< empty in a match's first round
};

}  // namespace srps
