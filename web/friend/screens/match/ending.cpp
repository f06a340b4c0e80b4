#include "friend/screens/match/parts.h"
#include "friend/screens/screens.h"
#include "friend/screens/words.h"
#include "ui/scroll.h"
#include "ui/spectacle.h"

namespace srps::web::versus {
namespace {

/// The winner's crew stands in the light, or else both front fighters do.
void drawTableau(const Sitting& sitting, Ui& ui, Rect area, std::optional<Party> winner) {
  const int count = winner ? sitting.match().terms().fighters() : 2;
  if (winner) drawRays(ui, area, area.centre(), colour::gold4.withAlpha(50));
  for (int index = count - 1; index >= 0; --index) {
    const std::string_view art =
        winner ? sitting.artOf(*winner, index) : sitting.artOf(static_cast<Party>(index), 0);
    const int offset = winner ? std::array{0, 48, -48}[index] : 80 * index - 40;
    const int hop = winner ? (ui.clock().tick() / 3 + index) % 2 * 2 : 0;
    ui.paint().sprite(concat("foe/", art), area.moved(offset, -hop));
  }
}

/// A banner over the tableau, with the card under them or, in landscape, beside them.
void drawResult(Sitting& sitting, Ui& ui, Rect body, const Banner& banner, std::optional<Party> winner,
                const Card& card) {
  Rect scene =
      ui.isPortrait() ? body.cutTop(std::clamp(body.h - 130, 110, 170), 2) : body.cutLeft(body.w / 2, 3);
  drawBanner(ui, scene.cutTop(heightOf(banner)), banner);
  ui.paint().clipped(scene, [&] { drawTableau(sitting, ui, scene, winner); });
  scrollPanel(ui, "result", body.atMostWide(280), [&](Rect& flow) { drawCard(ui, flow, card); },
              {.centred = !ui.isPortrait()});
}

/// "You win!" to someone who has the screen to themselves.
Banner bannerOf(const Sitting& sitting, const Ending& ending) {
  if (!ending.loser)
    return {ending.ground == Ground::Played ? tr("A draw") : tr("No match"), "", shades::grey};
  if (!sitting.ownName().empty())
    return {tr("{name} wins!", {{"name", sitting.players()[rivalOf(*ending.loser)]}}), "", shades::green};
  if (ending.loser == sitting.viewer()) return {tr("You lose"), "", shades::red};
  return {tr("You win!"), "", shades::green};
}

void ratingRows(const Sitting& sitting, Ui& ui, Rect& flow) {
  const std::vector<Rating> table = sitting.mode().people().get().table(sitting.mode().book().elo);
  for (const Person& person : sitting.people().values) {
    const auto row = std::ranges::find(table, person.key, [](const Rating& each) { return each.person.key; });
    if (row != table.end())
      factRow(ui, flow, person.name, tr("Elo {rating}", {{"rating", row->elo}}), ink::gold);
  }
}

}  // namespace

bool drawBetweenBouts(Sitting& sitting, Ui& ui) {
  ui.nameScreen("friend-bout-over");
  const Match& match = sitting.match();
  const std::optional<Party> winner = match.winners().back();
  Rect body = matchPage(sitting, ui, tr("Bout {number}", {{"number", match.winners().size()}}));
  const bool goesOn = continueButton(ui, body);
  const Banner banner{
      winner ? tr("{name} takes it!", {{"name", sitting.players()[*winner]}}) : tr("Both fell!"), "",
      shades::violet};
  drawResult(sitting, ui, body, banner, winner, {[&](Rect& flow) {
               textRow(ui, flow, tr(accountOf(match, match.roundCount() - 1, sitting.players())));
               textRow(ui, flow,
                       winner ? tr(scoreText(match, sitting.players())) : tr("The bout is played again."),
                       {.colour = ink::gold});
             }});
  return goesOn;
}

void drawEnding(Sitting& sitting, Ui& ui) {
  ui.nameScreen("friend-end");
  Friend& mode = sitting.mode();
  const Ending ending = *sitting.ending();
  const Match& match = sitting.match();
  const std::optional<Party> winner = ending.loser ? std::optional(rivalOf(*ending.loser)) : std::nullopt;
  const bool cheers = winner && (winner == sitting.viewer() || !sitting.ownName().empty());
  Rect body = matchPage(sitting, ui, tr("Result"));
  if (winner) ui.speaker().playOnce("ended", cheers ? "circuit-cleared" : "circuit-lost");
  if (cheers) drawConfetti(ui, body, 6);
  const Rect footer = footerOf(ui, body);
  drawResult(sitting, ui, body, bannerOf(sitting, ending), winner,
             {[&](Rect& flow) {
                textRow(ui, flow, tr(causeOf(ending, sitting.players())));
                if (ending.ground == Ground::Played) {
                  textRow(ui, flow, tr(accountOf(match, match.roundCount() - 1, sitting.players())),
                          {Font::Small, ink::quiet});
                  if (match.terms().wins > 1) textRow(ui, flow, tr(scoreText(match, sitting.players())));
                }
                sitting.endingRows(ui, flow);
                if (const std::optional<Note> taunt = sitting.tauntNote()) noteRows(ui, flow, {*taunt});
                if (winner) ratingRows(sitting, ui, flow);
              },
              Trim::Gold});
  const std::string whyNoRematch = sitting.whyNoRematch();
  if (plainButton(
          ui, footer.column(0, 3, 2),
          {.id = "done", .label = tr("Done"), .flow = whyNoRematch.empty() ? Flow::None : Flow::Next}))
    mode.getUp(true);
  if (plainButton(ui, footer.column(1, 3, 2),
                  {.id = "replay",
                   .label = tr("Replay"),
                   .whyDisabled = match.roundCount() > 0 ? "" : tr("No round was played.")}))
    mode.visit(replayScreen(sitting));
  if (plainButton(ui, footer.column(2, 3, 2),
                  {.id = "rematch",
                   .label = tr("Rematch"),
                   .flow = whyNoRematch.empty() ? Flow::Next : Flow::None,
                   .whyDisabled = whyNoRematch}))
    mode.later([&sitting] { sitting.rematch(); });
}

}  // namespace srps::web::versus
