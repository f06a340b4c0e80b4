#pragma once

#include "circuit/bout/events.h"
#include "core/random_stream.h"
#include "friend/match/choice.h"
#include "friend/match/ending.h"

namespace srps::versus {

/// What both must choose next, in the order of a Choice's kinds.
enum class Turn : std::uint8_t { Tossing, Drafting, Showing, Keeping, Over };

/// The rules of a match. It goes a step at a time, in which both choose unseen, and holds no secret: whoever
/// runs it keeps each choice until the other is in.
class Match {
 public:
  /// `book` must outlive it.
  Match(const Rulebook& book, MatchTerms terms) : book_(&book), terms_(terms) {}

  const Rulebook& book() const { return *book_; }
  const Content& content() const { return *book_->content; }
  const MatchTerms& terms() const { return terms_; }
  Turn turn() const { return turn_; }
  int steps() const { return steps_; }
  /// Of each bout that has ended. One in which both fell has none.
  const std::vector<std::optional<Party>>& winners() const { return winners_; }
  int winsOf(Party party) const { return static_cast<int>(std::ranges::count(winners_, party)); }
  /// Empty until it is over.
  std::optional<Ending> ending() const;

  /// Until it is over.
  const Leg& leg() const;
  Rules rules() const;
  Outfit outfitOf(const Hands& hands) const;
  /// As the latest draft left them.
  const std::vector<Jewellery>& crewOf(Party party) const { return crews_[party]; }
  /// Whether the draft starts with a school for each fighter.
  bool isFirstDraft() const { return winners_.empty(); }
  /// The kinds of ring that both may take for that fighter, in this draft.
  std::span<const int> offer(int fighter, int pick) const;

  /// The latest bout, with that party in the player's seat. There must have been one.
  BoutView boutSeenBy(Party party) const { return {*lineups_[party], states_[party]}; }
  int roundCount() const { return sizeOf(rounds_); }
  PlayedRound roundSeenBy(int index, Party party) const;
  /// From 0.
  int boutOfRound(int index) const { return rounds_[index].bout; }

  Verdict check(Party party, const Choice& choice) const;
  /// Both must be legal. All of the step's luck comes from `seed`.
  void advance(const Per<Party, Choice>& choices, std::uint64_t seed);

  /// It differs between two games that disagree, though it would not stop one that meant to deceive.
  std::string fingerprint() const;

 private:
  /// From the host's seat.
  struct Exchange {
    Per<Party, std::shared_ptr<const Lineup>> lineups;
    BoutState state;
    Per<Party, Keep> keeps;
    RandomStream dice;
    int bout = 0;
  };

  void beginLeg(Dice& dice);
  void beginBout(Dice& dice);
  void playRound(const Per<Party, Keep>& keeps, RandomStream& dice);
  void endBout(Dice& dice);
  void setState(const BoutState& hosts);

  const Rulebook* book_;
  MatchTerms terms_;
  Turn turn_ = Turn::Tossing;
  int steps_ = 0;
  std::vector<std::optional<Party>> winners_;
  std::vector<int> deck_;
  Per<Party, std::vector<Jewellery>> crews_;
  Per<Party, std::shared_ptr<const Lineup>> lineups_;
  Per<Party, BoutState> states_;
  std::vector<Exchange> rounds_;
};

}  // namespace srps::versus
