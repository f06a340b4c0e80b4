#include "app/screens.h"
#include "circuit/screens/common/chrome.h"
#include "circuit/screens/common/grips.h"
#include "circuit/screens/common/words.h"
#include "circuit/screens/screens.h"
#include "core/text.h"
#include "ui/spectacle.h"
#include "ui/tableau.h"

namespace srps::web::circuit {
namespace {

/// As it finished: blazing, or fallen dark.
void drawHand(const Circuit& mode, Ui& ui, Rect area, Side side, bool isWon) {
  Grip grip{&mode.view().holdings.jewellery.hands[side], mode.skin(), side, Throw::Paper};
  grip.isLarge = area.h >= 150 && area.w >= 200;
  grip.wrist = {area.centre().x + (side == Side::Left ? -1 : 1) * (grip.isLarge ? 52 : 30),
                area.bottom() + (grip.isLarge ? 22 : 4)};
  grip.tint = isWon ? untinted : colour::slate3;
  for (int knuckle = 0; knuckle < knuckleCount && isWon; ++knuckle)
    grip.lit[knuckle] = rowOf(knuckle) == ui.clock().tick() / 3 % 4;
  drawGrip(mode, ui, grip);
}

void drawScene(Circuit& mode, Ui& ui, Rect area) {
  const RunView& run = mode.view();
  const bool isWon = run.phase == Phase::Won;
  drawWorld(ui, mode.content().worlds[run.worlds.back()].id, area, 40);
  ui.paint().clipped(area, [&] {
    dim(ui.paint(), area, isWon ? 60 : 170);
    if (isWon) drawRays(ui, area, {area.centre().x, area.bottom() - 40}, colour::gold3.withAlpha(50));
    for (const Side side : every<Side>()) drawHand(mode, ui, area, side, isWon);
    if (isWon) drawConfetti(ui, area, 10);
    drawBanner(ui, area.moved(0, 2),
               {isWon ? tr("Run won!") : tr("Run over"), "", isWon ? shades::violet : shades::red},
               ui.clock().elapsed(mode.shownAt(), 400) / 4);
  });
}

void storyRows(const Circuit& mode, Ui& ui, Rect& flow) {
  const Content& content = mode.content();
  const RunView& run = mode.view();
  const Message story = run.phase == Phase::Won ? msg("You beat {foe} in the {world}.")
                                                : msg("You fell to {foe} in the {world}.");
  textRow(ui, flow,
          tr(story.with({{"foe", content.foes[run.stop().foes.back()].name},
                         {"world", content.worlds[run.worlds.back()].name}})));
  if (!mode.rounds().empty()) textRow(ui, flow, summaryOf(mode.rounds().back()), {Font::Small, ink::quiet});
  const int next = mode.profile().stepOf(content);
  if (next > run.step) textRow(ui, flow, tr(content.tuning.steps[next].text), {.colour = ink::good});
}

void drawEnding(Circuit& mode, Ui& ui) {
  const RunView& run = mode.view();
  ui.nameScreen("circuit-end");
  ui.speaker().setMusic("circuit-map");
  ui.speaker().playOnce("ending", run.phase == Phase::Won ? "circuit-cleared" : "circuit-lost");
  drawDimWorld(mode, ui, 210);
  const Rect buttons = drawTableau(ui, ui.bounds().inset(pageMargin),
                                   {[&](Rect area) { drawScene(mode, ui, area); },
                                    {{{tr("Bouts won"), figure(run.bouts)},
                                      {tr("Rounds"), figure(run.rounds)},
                                      {tr("Best round"), figure(run.bestRound)}}},
                                    {{[&](Rect& flow) { storyRows(mode, ui, flow); }}}},
                                   mode.shownAt());
  const bool leaves =
      plainButton(ui, buttons.column(0, 2, 3),
                  {.id = "title", .label = tr("Title screen"), .actions = {InputAction::Back}});
  const bool runsAgain =
      button(ui, buttons.column(1, 2, 3), {.id = "again", .label = tr("Run again"), .flow = Flow::Next});
  if (leaves) mode.app().show(titleScreen());
  if (runsAgain) mode.show(doorScreen());
  if (leaves || runsAgain) mode.change(&Profile::putAway);
}

}  // namespace

Screen endingScreen() { return drawEnding; }

}  // namespace srps::web::circuit
