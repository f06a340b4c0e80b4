#include "circuit/screens/bout/action.h"
#include "circuit/screens/bout/controls.h"
#include "circuit/screens/bout/notes.h"
#include "circuit/screens/bout/status.h"
#include "circuit/screens/common/words.h"
#include "circuit/screens/screens.h"
#include "core/text.h"
#include "ui/spectacle.h"

namespace srps::web::circuit {
namespace {

/// The parts of the screen. The notes stand above the controls, or on a short phone over the scene.
struct Places {
  explicit Places(Ui& ui) {
    constexpr int notesHeight = 60;
    constexpr int leastScene = 222;
    Rect screen = ui.bounds();
    bar = cutBar(ui, screen);
    const int controlsHeight = heightOfControls(ui) + 4;
    areNotesOnScene = ui.isPortrait() && screen.h < leastScene + notesHeight + controlsHeight;
    panel = ui.isPortrait() ? screen.cutBottom(controlsHeight + (areNotesOnScene ? 0 : notesHeight))
                            : screen.cutRight(std::clamp(screen.w - 250, 172, 220));
    ui.paint().fill({panel.x, panel.y, panel.w + 1, panel.h + 1}, colour::ink1);
    status = screen.cutBottom(14);
    scene = screen;
    panel = panel.atMostWide(304);
    notes = areNotesOnScene ? scene : panel;
    controls = Rect(panel).cutBottom(controlsHeight).inset(2, 3);
  }

  Rect bar;
  Rect scene;
  Rect status;
  Rect panel;  ///< all that is neither of those
  Rect notes;
  Rect controls;
  bool areNotesOnScene = false;
};

/// A world's own theme plays on through its ordinary bouts.
std::string musicOf(Sight sight) {
  const StopKind kind = sight.run.stop().kind;
  if (kind == StopKind::Boss) return "circuit-boss";
  return kind == StopKind::Elite || kind == StopKind::Wave ? "circuit-bout"
                                                           : concat("circuit-", sight.world().id);
}

class BoutScreen {
 public:
  void operator()(Circuit& mode, Ui& ui) {
    const Places places(ui);
    if (sizeOf(mode.rounds()) > roundsShown_ && playBack(mode, ui, places)) return;
    if (!mode.view().isInBout()) {
      if (!std::exchange(isLeaving_, true)) showRun(mode, Transition::Iris);
      return;
    }
    drawChoice(mode, ui, places);
  }

 private:
  static void drawSurround(Circuit& mode, Ui& ui, const Places& places, BoutView bout,
                           const BoutState& earlier) {
    ui.speaker().setMusic(musicOf(mode.sight()));
    drawWorld(ui, mode.sight().world().id, places.scene, Marks(places.scene).drop);
    Rect bar = places.bar;
    menuButton(mode, ui, bar.cutLeft(ui.tap(), 2));
    if (iconButton(ui, bar.cutRight(ui.tap(), 2),
                   {.id = "log", .label = tr("Log"), .actions = {InputAction::Log}}, "menu/log"))
      mode.visit(logScreen());
    drawFoeCard(mode, ui, bar.atMostWide(340), bout, earlier.corners[Seat::Foe].fighter().life);
    drawOwnStatus(ui, places.status, bout, earlier.corners[Seat::Player].fighter().life);
  }

  static void drawAllConditions(Ui& ui, const Places& places, BoutView bout, int top) {
    drawConditions(ui, {places.scene.x + 1, top + 1, places.scene.w, 14}, bout, Seat::Foe);
    drawConditions(ui, {places.scene.x + 1, places.scene.bottom() - 15, places.scene.w, 14}, bout,
                   Seat::Player);
    drawAllies(ui, {places.scene.right() - 31, places.scene.bottom() - 36, 30, 36}, bout);
  }

  /// Returns false once the latest round has played out, or been skipped.
  bool playBack(Circuit& mode, Ui& ui, const Places& places) {
    const Playback playback(mode.rounds().back());
    const int elapsed = ui.clock().elapsed(playback.round().at, playback.length());
    if (elapsed == playback.length()) {
      roundsShown_ = sizeOf(mode.rounds());
      ui.resetFocus();
      return false;
    }
    ui.nameScreen("circuit-round");
    const Cue cue = playback.cueAt(elapsed);
    const BoutState state = playback.stateAt(cue.beat);
    const BoutView bout{playback.round().before.bout().lineup, state};
    ui.covered(
        [&] { drawSurround(mode, ui, places, bout, playback.stateAt(std::min(cue.beat, Beat::Charge))); });
    Marks marks(places.scene);
    const bool isStruck = cue.beat == Beat::Impact && playback.volleyOf(Seat::Foe).landed > 0;
    marks.area.x += isStruck ? shake(cue.percent, 4).x : 0;
    ui.paint().clipped(places.scene, [&] { drawAction(mode, ui, marks, playback, cue, bout); });
    if (cue.beat != Beat::Charge) drawAllConditions(ui, places, bout, places.scene.y);

    drawTally(ui, places.panel.inset(2, places.areNotesOnScene ? 3 : 8), playback, cue);
    if (ui.control({.id = "skip", .label = tr("Skip"), .flow = Flow::Next, .actions = {InputAction::Back}},
                   ui.bounds())
            .activated) {
      roundsShown_ = sizeOf(mode.rounds());
      ui.resetFocus();
    }
    return true;
  }

  void drawChoice(Circuit& mode, Ui& ui, const Places& places) {
    const RunView& run = mode.view();
    const BoutView bout = mode.run().bout();
    if (choiceAt_ != mode.run().actionsTaken()) {
      choiceAt_ = mode.run().actionsTaken();
      picking_ = {bout.corner(Seat::Player).signs};
      declared_ = {};
      ui.resetFocus();
    }
    ui.nameScreen(run.phase == Phase::Show ? "circuit-show" : "circuit-gut-check");
    drawSurround(mode, ui, places, bout, bout.state);
    ui.paint().clipped(places.scene, [&] { drawStandoff(mode, ui, Marks(places.scene), picking_.signs); });
    Rect notes = places.notes;
    drawNotes(mode, ui, notes, declared_, picking_.isJoined());
    const Lesson* lesson = mode.takeLesson(false);
    drawAllConditions(ui, places, bout, places.areNotesOnScene ? notes.y : places.scene.y);
    if (lesson != nullptr) {
      // She covers the player's hands, which the controls repeat, and never the foe's.
      const Rect room = places.scene.inset(1, 0).atMostWide(280);
      Rect card = Rect(room).cutBottom(heightOf(ui, *lesson, room.w) + 1);
      drawLesson(ui, card, lesson);
    }
    if (run.phase == Phase::Show) {
      drawShow(mode, ui, places.controls, picking_);
    } else {
      drawGutCheck(mode, ui, places.controls, declared_);
    }
  }

  int roundsShown_ = 0;
  bool isLeaving_ = false;
  int choiceAt_ = -1;  // the action that these two are for
  Picking picking_;
  Keep declared_;
};

}  // namespace

Screen boutScreen() { return BoutScreen(); }

}  // namespace srps::web::circuit
