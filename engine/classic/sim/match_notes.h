#pragma once

#include <span>

#include "classic/match/view.h"

namespace srps {

/// What an attentive player in seat A can keep track of from the events that they see.
class MatchNotes {
 public:
  struct SourcedHint {
    Hint hint;
    EffectId source;
  };

  explicit MatchNotes(const Content& content) : content_(content) {}

  void beginMatch(bool opensTournament);
  /// The view's events that have not been noted yet.
  std::span<const MatchEvent> newsIn(const MatchView& view) const {
    return std::span(view.events).subspan(noted_);
  }
  void note(const MatchEvent& event);

  /// Whether the event is the player's wipe of the rival's memory taking effect.
  bool isWipe(const MatchEvent& event) const;

  /// The rival's memory, but for its secrets: `switched`, `chosenThrow` and `oracle`.
  const StrategyMemory& rivalMemory() const { return rivalMemory_; }
  const ThrowsRevealed& lastReveal() const { return reveal_; }
  /// This round's, less any that have been withdrawn.
  const std::vector<SourcedHint>& hints() const { return hints_; }
  /// The pick that the rival's hints look at, whatever it has been changed to since.
  std::optional<Throw> firstPick() const { return firstPick_; }
  const Score& score() const { return score_; }

 private:
  void settle(const RoundSettled& settled);
  void fire(const MatchEvent& event, const EffectFired& fired);

  const Content& content_;
  std::size_t noted_ = 0;
  StrategyMemory rivalMemory_;
  ThrowCounts tournamentThrows_;
  int round_ = 1;
  Score score_;
  ThrowsRevealed reveal_;
  std::vector<SourcedHint> hints_;
  std::optional<Throw> firstPick_;
};

/// How many of their latest throws those skills hide from a rival who studies them.
int throwsMaskedBy(const Content& content, SkillSet skills);

}  // namespace srps
