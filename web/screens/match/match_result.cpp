#include "screens/common/chrome.h"
#include "screens/common/people.h"
#include "screens/common/statistics.h"
#include "screens/common/words.h"
#include "screens/match/messages.h"
#include "screens/screens.h"

namespace srps::web {
namespace {

void drawOutcome(Ui& ui, Rect& flow, const CareerView& career, const MatchReport& report) {
  label(ui, flow.cutTop(22, 2), report.won ? "Victory!" : "Defeat",
        {Font::Display, report.won ? ink::gold : colour::red3, Align::Centre});
  const Persona rival = career.persona(report.opponent);
  Rect faces = flow.cutTop(portraitSize, 4).atMostWide(180);
  drawPortrait(ui, faces.cutLeft(portraitSize), career.persona(playerId).portrait, playerSeat,
               report.won ? Mood::Happy : Mood::Upset);
  drawPortrait(ui, faces.cutRight(portraitSize), rival.portrait, rivalSeat,
               report.won ? Mood::Upset : Mood::Happy);
  label(ui, faces, scoreLine(report.score), {Font::Display, ink::plain, Align::Centre});

  label(ui, flow.cutTop(11), rival.name, {Font::Small, ink::gold, Align::Right});
  textRow(ui, flow, concat("\"", report.won ? rival.loseLine : rival.winLine, "\""), {.align = Align::Right});
  factRow(ui, flow, "Your Elo", eloLine(report.elo), colourOfChange(report.elo.change()));
}

void drawMatchResult(Game& game, Ui& ui) {
  ui.nameScreen("match-result");
  const CareerView career = game.career();
  const MatchReport report = career.tournamentMatches().back();
  drawVenueBackdrop(ui, career.tier(), report.won ? Crowd::Cheering : Crowd::Watching);
  Rect body = pageWithMenu(
      game, ui, concat(career.tournamentRules(career.tier()).name, " ", roundName(report.playersLeft)));
  ui.speaker().playOnce("result", report.won ? "match-won" : "match-lost");
  const Rect footer = footerOf(ui, body);
  const auto drawLastRound = [&](Rect& flow) {
    headingRow(ui, flow, "The last round");
    const std::vector<Message> messages = messagesOf(game, career.match().events);
    const auto last = std::ranges::find(messages, messages.back().reveals, &Message::reveals);
    for (const Message& message : std::span(last, messages.end())) messageRow(ui, flow, message, Font::Small);
  };
  drawCards(
      ui, "cards", body,
      {{[&](Rect& flow) { drawOutcome(ui, flow, career, report); }, report.won ? Trim::Gold : Trim::Plain},
       {drawLastRound},
       throwMixCard(ui, career, "Your throws", report.throws)});

  if (button(ui, footer.column(0, 2, 4), {.id = "log", .label = "Match log"}))
    game.visit(matchLogScreen(LogTab::Events));
  if (!button(ui, footer.column(1, 2, 4), {.id = "continue", .label = "Continue", .flow = Flow::Next}))
    return;
  if (report.won && report.playersLeft == 2 && career.tier() == career.topTier()) {
    game.play(Proceed{});
    game.show(celebrationScreen(), Transition::Iris);
  } else {
    advance(game);
  }
}

}  // namespace

Screen matchResultScreen() { return drawMatchResult; }

}  // namespace srps::web
