#pragma once

#include "friend/match/shared_match.h"
#include "friend/screens/shared/at_once.h"

namespace srps::web::versus {

/// Two people at one device, who pass it behind a cover or else choose at once.
class SharedSitting final : public Sitting {
 public:
  /// It replaces any that is stored. Call it in `later`.
  static void begin(Friend& mode, MatchTerms terms, Per<Party, std::string> players);
  /// They choose at once if a keyboard or a pad was the last thing used.
  SharedSitting(Friend& mode, SharedRecord record);

  const Match& match() const override { return shared_.match(); }
  std::uint64_t id() const override { return shared_.record().id; }
  Per<Party, Person> people() const override { return people_; }
  std::optional<Ending> ending() const override { return shared_.ending(); }
  Party viewer() const override { return uncoveredFor_.value_or(Party::Host); }
  const Bookkeeping& books() const override { return shared_.record().books; }
  std::string ownName() const override { return people_[viewer()].name; }

  void update() override;
  void keepBooks(const Bookkeeping& books) override;
  void choose(const Choice& choice) override { chooseFor(viewer(), choice); }
  void taunt(int line) override { noteTaunt(viewer(), line); }
  void rematch() override { begin(mode(), match().terms(), players()); }

  void drawTurn(Ui& ui) override;
  bool drawBeforeReveal(Ui& ui) override;

 private:
  void store();
  void chooseFor(Party party, const Choice& choice);
  void drawAtOnce(Ui& ui);
  void drawCover(Ui& ui);
  /// Returns whether its button was activated.
  bool drawPause(Ui& ui, const std::string& heading, const std::vector<Note>& notes, const Control& spec);

  SharedMatch shared_;
  Per<Party, Person> people_;
  bool isAtOnce_;
  std::optional<Party> uncoveredFor_;
  bool mustGather_ = false;  // one of them has been looking away, and would miss the round
  Choosing choosing_;
  AtOnce atOnce_;
};

}  // namespace srps::web::versus
