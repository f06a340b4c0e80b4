#include "friend/screens/match/parts.h"
#include "friend/screens/screens.h"
#include "friend/screens/words.h"

namespace srps::web::versus {
namespace {

/// Every round in words. Watching plays them one after another, and Skip goes back to the list.
class Replay {
 public:
  explicit Replay(Sitting& sitting) : sitting_(sitting) {
    for (int round = 0; round < sitting.match().roundCount(); ++round)
      accounts_.push_back(accountOf(sitting.match(), round, sitting.players()));
  }

  void operator()(Friend& mode, Ui& ui) {
    if (round_ && drawRound(ui)) return;
    ui.nameScreen("friend-replay");
    drawDimWorld(sitting_, ui);
    Rect body = pageWithBack(mode, ui, tr("Replay"));
    const Control watch{.id = "watch",
                        .label = tr("Watch"),
                        .whyDisabled = ui.clock().duration(1) > 0
                                           ? ""
                                           : tr("Animations are off, by the speed or the motion setting.")};
    if (button(ui, footerOf(ui, body), watch)) play(ui, 0);
    std::vector<Card> cards(sitting_.match().boutOfRound(sizeOf(accounts_) - 1) + 1);
    for (int bout = 0; bout < sizeOf(cards); ++bout)
      cards[bout] = {[this, &ui, bout](Rect& flow) { boutRows(ui, flow, bout); }};
    drawCards(ui, "replay", body, cards);
  }

 private:
  void boutRows(Ui& ui, Rect& flow, int bout) const {
    headingRow(ui, flow, tr("Bout {number}", {{"number", bout + 1}}));
    for (int round = 0, number = 0; round < sizeOf(accounts_); ++round) {
      if (sitting_.match().boutOfRound(round) == bout)
        textRow(ui, flow, tr("{number}. {account}", {{"number", ++number}, {"account", accounts_[round]}}));
    }
  }

  /// Past the last, it stops.
  void play(Ui& ui, int index) {
    round_.reset();
    if (index < sizeOf(accounts_)) round_ = sitting_.match().roundSeenBy(index, sitting_.viewer());
    index_ = index;
    startedAt_ = ui.clock().now();
    ui.speaker().forgetMoments();
    ui.resetFocus();
    ui.needAnotherPass();
  }

  bool drawRound(Ui& ui) {
    ui.nameScreen("friend-round");
    Showing showing = Showing::Over;
    while (round_ && showing == Showing::Over) {
      showing = playBack(sitting_, ui, *round_, startedAt_);
      if (showing != Showing::Playing) play(ui, showing == Showing::Over ? index_ + 1 : sizeOf(accounts_));
    }
    return showing != Showing::Over;
  }

  Sitting& sitting_;
  std::vector<Message> accounts_;
  std::optional<PlayedRound> round_;
  int index_ = 0;
  double startedAt_ = 0;
};

}  // namespace

Screen replayScreen(Sitting& sitting) { return Replay(sitting); }

}  // namespace srps::web::versus
