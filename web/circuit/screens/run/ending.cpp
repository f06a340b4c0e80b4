#include "app/saves/exports.h"
#include "app/screens.h"
#include "circuit/ringside/common/blurbs.h"
#include "circuit/ringside/common/words.h"
#include "circuit/screens/common/chrome.h"
#include "circuit/screens/front/sharing.h"
#include "circuit/screens/run/final_hands.h"
#include "circuit/screens/screens.h"
#include "core/text.h"
#include "ui/spectacle.h"
#include "ui/tableau.h"

namespace srps::web::circuit {
namespace {

void drawScene(Circuit& mode, Ui& ui, Rect area) {
  const bool isWon = mode.view().phase == Phase::Won;
  drawWorld(ui, mode.sight().world().id, area, 40);
  dim(ui.paint(), area, isWon ? 60 : 170);
  if (isWon) drawRays(ui, area, {area.centre().x, area.bottom() - 40}, colour::gold3.withAlpha(50));
  drawFinalHands(mode, ui, area, area.h >= 150 && area.w >= 200, isWon);
  if (isWon) drawConfetti(ui, area, 10);
  drawBanner(ui, area.moved(0, 2),
             {isWon ? tr("Run won!") : tr("Run over"), "", isWon ? shades::violet : shades::red},
             ui.clock().elapsed(mode.shownAt(), 400) / 4);
}

void storyRows(const Circuit& mode, Ui& ui, Rect& flow) {
  const Content& content = mode.content();
  const RunView& run = mode.view();
  const Profile& profile = mode.profile();
  textRow(ui, flow, tr(outcomeOf(mode.run())));
  if (run.phase == Phase::Lost)
    textRow(ui, flow, tr("Jessie: {advice}", {{"advice", adviceOnDefeat(mode.sight())}}),
            {.colour = ink::gold});
  if (const int next = profile.stepOf(content); next > run.terms.step)
    textRow(ui, flow, tr(content.tuning.steps[next].text), {.colour = ink::good});
  if (run.phase == Phase::Won && profile.topHeat(content) == run.terms.heat + 1)
    textRow(ui, flow, tr("Heat {heat} is open.", {{"heat", run.terms.heat + 1}}), {.colour = ink::good});
}

void shareRows(const Content& content, Ui& ui, Rect& flow, const std::string& heading,
               const Ledger::Shares& shares, const Shades& hue) {
  headingRow(ui, flow, heading);
  const auto largest = largestOf(shares, 4);
  for (const auto& [key, amount] : largest) {
    ui.paint().fill(
        {flow.x, flow.y + 1,
         static_cast<int>(std::int64_t{flow.w} * amount / std::max(largest.front().second, 1)), 11},
        hue.dark);
    factRow(ui, flow, tr(sourceName(content, key)), figure(amount));
  }
}

void exportRows(Circuit& mode, Ui& ui, Rect& flow) {
  textRow(ui, flow, tr(termsOf(mode.run())), {Font::Small, ink::quiet});
  const Rect row = flow.cutTop(ui.tap(), 2);
  if (plainButton(ui, row.column(0, 2, 2), {.id = "export-markdown", .label = tr("Save as text")}))
    bridge::offerFile(fileNameFor(trIn("file name", "ring circuit run"), "md"),
                      runAsMarkdown(language(), mode.run(), bridge::address()));
  if (plainButton(ui, row.column(1, 2, 2), {.id = "picture", .label = tr("Picture")}))
    mode.visit(cardScreen());
  shareButton(mode, ui, flow);
}

void drawEnding(Circuit& mode, Ui& ui) {
  const RunView& run = mode.view();
  ui.nameScreen("circuit-end");
  ui.speaker().setMusic("circuit-map");
  ui.speaker().playOnce("ending", run.phase == Phase::Won ? "circuit-cleared" : "circuit-lost");
  mode.announceFeats();
  drawDimWorld(mode, ui, 210);
  std::vector<Card> notes{{[&](Rect& flow) { storyRows(mode, ui, flow); }}};
  if (run.phase == Phase::Lost)
    notes.push_back({[&](Rect& flow) {
      shareRows(mode.content(), ui, flow, tr("What ended it"), run.ledger.taken, shades::red);
    }});
  notes.push_back({[&](Rect& flow) {
    shareRows(mode.content(), ui, flow, tr("What dealt the damage"), run.ledger.dealt, shades::green);
  }});
  notes.push_back({[&](Rect& flow) { exportRows(mode, ui, flow); }});
  const Rect buttons = drawTableau(ui, ui.bounds(),
                                   {[&](Rect area) { drawScene(mode, ui, area); },
                                    {{{tr("Bouts won"), figure(run.bouts)},
                                      {tr("Rounds"), figure(run.rounds)},
                                      {tr("Best round"), figure(run.ledger.bestRound)}}},
                                    notes},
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
