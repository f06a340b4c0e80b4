#include "friend/screens/match/parts.h"
#include "friend/screens/screens.h"

namespace srps::web::versus {
namespace {

const char* musicOf(const Match& match) {
  if (match.turn() != Turn::Showing && match.turn() != Turn::Keeping) return "circuit-map";
  const bool isDecider = match.winsOf(Party::Host) > 0 && match.winsOf(Party::Guest) > 0;
  return isDecider ? "circuit-boss" : "circuit-bout";
}

class MatchScreen {
 public:
  explicit MatchScreen(Sitting& sitting) : sitting_(sitting), roundsShown_(sitting.books().roundsSeen) {}

  void operator()(Friend&, Ui& ui) {
    if (sitting_.match().roundCount() > roundsShown_ && drawLatestRound(ui)) return;
    ui.speaker().setMusic(musicOf(sitting_.match()));
    if (sitting_.ending()) {
      drawEnding(sitting_, ui);
    } else if (!isBetweenBouts_) {
      sitting_.drawTurn(ui);
    } else if (drawBetweenBouts(sitting_, ui)) {
      isBetweenBouts_ = false;
      ui.resetFocus();
    }
  }

 private:
  /// Returns false if there is nothing more of it to draw.
  bool drawLatestRound(Ui& ui) {
    if (sitting_.drawBeforeReveal(ui)) return true;
    ui.nameScreen("friend-round");
    if (!roundAt_) roundAt_ = ui.clock().now();
    const Showing showing = playBack(sitting_, ui, sitting_.latestRound(), *roundAt_);
    if (showing == Showing::Playing) return true;
    const Match& match = sitting_.match();
    roundsShown_ = match.roundCount();
    isBetweenBouts_ = match.boutOfRound(roundsShown_ - 1) < sizeOf(match.winners());
    roundAt_.reset();
    ui.speaker().forgetMoments();
    ui.resetFocus();
    sitting_.mode().later(
        [&sitting = sitting_, seen = roundsShown_] { sitting.keepBooks({seen, sitting.books().sketch}); });
    return showing == Showing::Skipped;
  }

  Sitting& sitting_;
  int roundsShown_;
  std::optional<double> roundAt_;
  bool isBetweenBouts_ = false;
};

}  // namespace

Screen matchScreen(Sitting& sitting) { return MatchScreen(sitting); }

}  // namespace srps::web::versus
