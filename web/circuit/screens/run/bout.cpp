#include "circuit/ringside/bout/frame.h"
#include "circuit/ringside/common/words.h"
#include "circuit/screens/common/chrome.h"
#include "circuit/screens/run/notes.h"
#include "circuit/screens/screens.h"
#include "core/text.h"

namespace srps::web::circuit {
namespace {

/// A world's own theme plays on through its ordinary bouts.
std::string musicOf(Sight sight) {
  const StopKind kind = sight.run.stop().kind;
  if (kind == StopKind::Boss) return "circuit-boss";
  return kind == StopKind::Elite || kind == StopKind::Wave ? "circuit-bout"
                                                           : concat("circuit-", sight.world().id);
}

void mirrorTell(Ui& ui, const Tell& tell, Rect where) {
  for (const Side side : every<Side>()) {
    const Message told = side == Side::Left ? msg("Their left hand will show {sign}.")
                                            : msg("Their right hand will show {sign}.");
    if (tell.signs[side]) ui.mirror(tr(told.with({{"sign", throwName(*tell.signs[side])}})), where);
  }
}

/// Under the foe's conditions.
Rect skyOf(const BoutPlaces& places) { return places.scene.moved(0, 16); }

/// Clear of all four hands where there is room. Otherwise she covers the player's, which the controls repeat.
Rect placeOfLesson(Ui& ui, const Lesson& lesson, const BoutPlaces& places, Rect spare) {
  constexpr int heightOfFighters = 160;
  if (heightOf(ui, lesson, spare.w - 2) < spare.h) return spare.inset(1);
  Rect room = places.scene.inset(1, 0).atMostWide(280);
  const int height = heightOf(ui, lesson, room.w) + 1;
  if (!places.areNotesOnScene && room.h >= heightOfFighters + height)
    return skyOf(places).inset(1, 0).atMostWide(280);
  return room.cutBottom(height);
}

void drawAsides(const Circuit& mode, Ui& ui, Rect spare, Rect sky) {
  for (const Note& note : asidesOf(mode))
    drawNote(ui, heightOf(ui, note, spare.w) <= spare.h ? spare : sky, note);
}

class BoutScreen {
 public:
  void operator()(Circuit& mode, Ui& ui) {
    ui.speaker().setMusic(musicOf(mode.sight()));
    if (sizeOf(mode.rounds()) > roundsShown_ && drawLatestRound(mode, ui)) return;
    if (mode.view().isInBout()) {
      drawChoice(mode, ui);
    } else if (!std::exchange(isLeaving_, true)) {
      showRun(mode, Transition::Iris);
    }
  }

 private:
  /// Returns false if there is nothing more of it to draw.
  bool drawLatestRound(Circuit& mode, Ui& ui) {
    ui.nameScreen("circuit-round");
    const Showing showing = playBack(mode, ui, mode.rounds().back(), mode.roundAt());
    if (showing != Showing::Playing) {
      roundsShown_ = sizeOf(mode.rounds());
      ui.resetFocus();
    }
    return showing != Showing::Over;
  }

  void drawChoice(Circuit& mode, Ui& ui) {
    const RunView& run = mode.view();
    const BoutView bout = mode.bout();
    const bool isShow = run.phase == Phase::Show;
    choosing_.follow(ui, bout, mode.run().actionsTaken());
    ui.nameScreen(isShow ? "circuit-show" : "circuit-gut-check");
    const BoutPlaces places(ui);
    const Rect spare =
        drawBout(mode, ui, places,
                 {Standoff::known(choosing_.picking.signs),
                  isShow ? run.tell.signs : Standoff::known(bout.corner(Seat::Foe).signs), isShow},
                 notesOf(mode, choosing_));
    mirrorTell(ui, run.tell, places.controls);
    if (const Lesson* lesson = mode.takeLesson(false)) {
      Rect card = placeOfLesson(ui, *lesson, places, spare);
      drawLesson(ui, card, lesson);
    } else if (!places.areNotesOnScene) {
      drawAsides(mode, ui, spare, skyOf(places));
    }
    if (isShow) {
      drawShow(mode, ui, places.controls, choosing_.picking);
    } else {
      // The first run marks the hand that the temper leans to, until the player has the idea.
      drawGutCheck(mode, ui, places.controls, choosing_.declared,
                   run.terms.step == 0 ? leaningOf(bout) : std::nullopt);
    }
  }

  int roundsShown_ = 0;
  bool isLeaving_ = false;
  Choosing choosing_;
};

}  // namespace

Screen boutScreen() { return BoutScreen(); }

}  // namespace srps::web::circuit
