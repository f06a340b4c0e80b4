#include "circuit/ringside/bout/frame.h"

#include "circuit/ringside/bout/action.h"
#include "circuit/ringside/bout/pages.h"
#include "circuit/ringside/bout/status.h"
#include "ui/spectacle.h"

namespace srps::web::circuit {
namespace {

void drawSurround(Ringside& mode, Ui& ui, const BoutPlaces& places, BoutView bout, const BoutState& earlier) {
  drawWorld(ui, mode.world(), places.scene, Marks(places.scene).drop);
  Rect bar = places.bar;
  menuButton(mode, ui, bar.cutLeft(ui.tap(), 2));
  if (iconButton(ui, bar.cutRight(ui.tap(), 2),
                 {.id = "log", .label = tr("Log"), .actions = {InputAction::Log}}, "menu/log"))
    mode.app().visit(logScreen(mode));
  drawFoeCard(mode, ui, bar.atMostWide(340), bout, earlier.corners[Seat::Foe].fighter().life);
  drawOwnStatus(mode, ui, places.status, bout, earlier.corners[Seat::Player].fighter().life);
}

void drawAllConditions(Ui& ui, const BoutPlaces& places, BoutView bout, int top) {
  drawConditions(ui, {places.scene.x + 1, top + 1, places.scene.w, 14}, bout, Seat::Foe);
  drawConditions(ui, {places.scene.x + 1, places.scene.bottom() - 15, places.scene.w, 14}, bout,
                 Seat::Player);
  drawAllies(ui, {places.scene.right() - 31, places.scene.bottom() - 36, 30, 36}, bout);
}

}  // namespace

BoutPlaces::BoutPlaces(Ui& ui) {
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

Rect drawBout(Ringside& mode, Ui& ui, const BoutPlaces& places, const Standoff& standoff,
              const std::vector<Note>& notes) {
  const BoutView bout = mode.bout();
  drawSurround(mode, ui, places, bout, bout.state);
  ui.paint().clipped(places.scene, [&] { drawStandoff(mode, ui, Marks(places.scene), standoff); });
  Rect flow = places.notes;
  for (const Note& note : notes) drawNote(ui, flow, note);
  drawAllConditions(ui, places, bout, places.areNotesOnScene ? flow.y : places.scene.y);
  return {flow.x, flow.y, flow.w, places.areNotesOnScene ? 0 : std::max(places.controls.y - 4 - flow.y, 0)};
}

Showing playBack(Ringside& mode, Ui& ui, const PlayedRound& round, double start) {
  const Playback playback(round);
  const int elapsed = ui.clock().elapsed(start, playback.length());
  if (elapsed == playback.length()) return Showing::Over;
  const BoutPlaces places(ui);
  const Cue cue = playback.cueAt(elapsed);
  const BoutState state = playback.stateAt(cue.beat);
  const BoutView bout{*round.lineup, state};
  ui.covered(
      [&] { drawSurround(mode, ui, places, bout, playback.stateAt(std::min(cue.beat, Beat::Charge))); });
  Marks marks(places.scene);
  const bool isStruck = cue.beat == Beat::Impact && playback.volleyOf(Seat::Foe).landed > 0;
  marks.area.x += isStruck ? shake(cue.percent, 4).x : 0;
  ui.paint().clipped(places.scene, [&] { drawAction(mode, ui, marks, playback, cue, bout); });
  if (cue.beat != Beat::Charge) drawAllConditions(ui, places, bout, places.scene.y);
  drawTally(ui, places.panel.inset(2, places.areNotesOnScene ? 3 : 8), playback, cue);
  const Control skip{.id = "skip", .label = tr("Skip"), .flow = Flow::Next, .actions = {InputAction::Back}};
  return ui.control(skip, ui.bounds()).activated ? Showing::Skipped : Showing::Playing;
}

}  // namespace srps::web::circuit
