#pragma once

#include "circuit/ringside/bout/notes.h"
#include "friend/screens/friend.h"

namespace srps::web::versus {

/// A match while it is on screen, on one device or by link.
class Sitting : public Ringside {
 public:
  explicit Sitting(Friend& mode) : mode_(mode) {}

  Friend& mode() const { return mode_; }

  virtual const Match& match() const = 0;
  virtual std::uint64_t id() const = 0;
  virtual Per<Party, Person> people() const = 0;
  Per<Party, std::string> players() const;
  virtual std::optional<Ending> ending() const = 0;
  /// Whose side of the table the screen shows.
  virtual Party viewer() const = 0;
  virtual const Bookkeeping& books() const = 0;

  // These change things, so screens call them through `later`.
  virtual void update() {}
  virtual void keepBooks(const Bookkeeping& books) = 0;
  /// For the viewer. It must be legal.
  virtual void choose(const Choice& choice) = 0;
  virtual void taunt(int line) = 0;
  virtual void rematch() = 0;

  /// The screen of the present step.
  virtual void drawTurn(Ui& ui) = 0;
  /// Returns whether it has drawn something that must come before the latest round is shown.
  virtual bool drawBeforeReveal(Ui&) { return false; }
  virtual void menuRows(Ui&, Rect&) {}
  virtual void endingRows(Ui&, Rect&) {}
  virtual std::string whyNoRematch() const { return ""; }

  /// There must have been one.
  const PlayedRound& latestRound() const { return roundsInView().back(); }
  /// For a step or two after it is said.
  std::optional<Note> tauntNote() const;

  /// The viewer's, during a draft.
  const Draft& draft() const;
  /// It acts after the pass, and stores the draft so far. A refusal is shown.
  void changeBuild(int fighter, std::function<Verdict(Build&)> edit);
  /// Whose hands the editor has.
  void dress(int fighter);
  std::string_view artOf(Party party, int fighter) const;

  App& app() const override { return mode_.app(); }
  const Poses& poses() const override { return mode_.poses(); }
  Rules rules() const override { return match().rules(); }
  std::string_view world() const override;
  HandLook ownHands() const override;
  void openMenu() override;
  void play(const Action& action) override;
  std::string whyNot(const Action& action) const override;
  BoutView bout() const override { return match().boutSeenBy(viewer()); }
  FoeLook lookOf(const Lineup& lineup, int fighter) const override;
  const std::vector<PlayedRound>& rounds() const override;
  const Jewellery& jewellery() const override { return draft()[fighter_].jewellery; }
  const Stances& stances() const override { return firstStances; }
  Sparring sparring(const Hands& hands) const override { return {rules(), match().outfitOf(hands), 0}; }

 protected:
  void noteTaunt(Party by, int line) { said_ = {by, line, match().steps()}; }
  /// Puts any result into the table of people, once.
  void noteEnding();

 private:
  struct Said {
    Party by = Party::Host;
    int line = 0;
    int step = 0;
  };
  /// What a view was worked out for.
  using Moment = std::tuple<std::uint64_t, int, Party>;

  const std::vector<PlayedRound>& roundsInView() const;

  Friend& mode_;
  std::optional<Said> said_;
  int fighter_ = 0;
  std::optional<Jewellery> beforeEdit_;
  mutable Draft draft_;
  mutable std::optional<Moment> draftIsFor_;
  mutable std::vector<PlayedRound> rounds_;
  mutable std::optional<Moment> roundsAreFor_;
};

}  // namespace srps::web::versus
