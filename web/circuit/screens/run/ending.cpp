#include "app/saves/exports.h"
#include "app/screens.h"
#include "circuit/ringside/common/blurbs.h"
#include "circuit/ringside/common/grips.h"
#include "circuit/ringside/common/words.h"
#include "circuit/screens/common/chrome.h"
#include "circuit/screens/front/sharing.h"
#include "circuit/screens/screens.h"
#include "core/text.h"
#include "ui/spectacle.h"
#include "ui/tableau.h"

namespace srps::web::circuit {
namespace {

/// It fits the least canvas either way up, since the picture is copied from the screen.
constexpr Point uprightCard{208, 208};
constexpr Point sidewaysCard{360, 128};

/// As they finished: blazing, or fallen dark.
void drawHands(const Circuit& mode, Ui& ui, Rect area, bool isLarge, std::optional<bool> blazes) {
  for (const Side side : every<Side>()) {
    Grip grip{&mode.view().holdings.jewellery.hands[side], mode.ownHands(), side, "paper"};
    grip.isLarge = isLarge;
    grip.wrist = {area.centre().x + (side == Side::Left ? -1 : 1) * (isLarge ? std::min(area.w / 4, 56) : 30),
                  area.bottom() + (isLarge ? 16 : 4)};
    grip.tint = blazes.value_or(true) ? untinted : colour::slate3;
    for (int knuckle = 0; knuckle < knuckleCount && blazes.value_or(false); ++knuckle)
      grip.lit[knuckle] = rowOf(knuckle) == ui.clock().tick() / 3 % 4;
    drawGrip(mode, ui, grip);
  }
}

void drawScene(Circuit& mode, Ui& ui, Rect area) {
  const bool isWon = mode.view().phase == Phase::Won;
  drawWorld(ui, mode.sight().world().id, area, 40);
  dim(ui.paint(), area, isWon ? 60 : 170);
  if (isWon) drawRays(ui, area, {area.centre().x, area.bottom() - 40}, colour::gold3.withAlpha(50));
  drawHands(mode, ui, area, area.h >= 150 && area.w >= 200, isWon);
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

void drawCardPage(Circuit& mode, Ui& ui) {
  ui.nameScreen("circuit-card");
  drawMenuBackdrop(ui);
  Rect body = pageWithBack(mode, ui, tr("Your hands"));
  const Rect footer = footerOf(ui, body);
  const Point size = ui.isPortrait() ? uprightCard : sidewaysCard;
  const Rect card = body.centred(size.x, size.y);
  Rect scene = card;
  Rect words = ui.isPortrait() ? scene.cutTop(70) : scene.cutLeft(130);
  ui.paint().fill(words, colour::ink0);
  drawWorld(ui, mode.sight().world().id, scene, 60);
  dim(ui.paint(), scene, 90);
  ui.paint().clipped(scene, [&] { drawHands(mode, ui, scene, true, std::nullopt); });
  words = words.inset(4);
  headingRow(ui, words, tr("Ring Circuit"), Align::Centre);
  const std::string code = recordOf(mode.run()).code;
  label(ui, words.cutBottom(12), code, {Font::Body, ink::quiet, Align::Centre});
  paragraph(ui, words,
            concat(tr(outcomeOf(mode.run())), " ",
                   tr("{terms}. Best round: {best}.",
                      {{"terms", termsOf(mode.run())}, {"best", mode.view().ledger.bestRound}})),
            {.align = Align::Centre});
  ui.paint().outline(card, colour::gold2);
  if (button(ui, footer, {.id = "export-picture", .label = tr("Save picture")}))
    bridge::offerPicture(fileNameFor(trIn("file name", "ring circuit hands"), "png"), card);
}

}  // namespace

Screen endingScreen() { return drawEnding; }
Screen cardScreen() { return drawCardPage; }

}  // namespace srps::web::circuit
