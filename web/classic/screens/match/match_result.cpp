#include "classic/screens/common/chrome.h"
#include "classic/screens/common/people.h"
#include "classic/screens/common/statistics.h"
#include "classic/screens/common/words.h"
#include "classic/screens/match/shown_match.h"
#include "classic/screens/match/messages.h"
#include "classic/screens/records/achievements.h"
#include "classic/screens/screens.h"

namespace srps::web {
namespace {

void drawOutcome(Ui& ui, Rect& flow, const ShownMatch& shown, bool won) {
  label(ui, flow.cutTop(22, 2), won ? "Victory!" : "Defeat",
        {Font::Display, won ? ink::gold : colour::red3, Align::Centre});
  const Persona& rival = shown.people[rivalSeat];
  Rect faces = flow.cutTop(portraitSize, 4).atMostWide(180);
  drawPortrait(ui, faces.cutLeft(portraitSize), shown.people[playerSeat].portrait, playerSeat,
               won ? Mood::Happy : Mood::Upset);
  drawPortrait(ui, faces.cutRight(portraitSize), rival.portrait, rivalSeat, won ? Mood::Upset : Mood::Happy);
  label(ui, faces, scoreLine(shown.match.score), {Font::Display, ink::plain, Align::Centre});

  label(ui, flow.cutTop(11), rival.name, {Font::Small, ink::gold, Align::Right});
  textRow(ui, flow, concat("\"", won ? rival.loseLine : rival.winLine, "\""), {.align = Align::Right});
}

void drawLastRound(Game& game, Ui& ui, Rect& flow, const ShownMatch& shown) {
  headingRow(ui, flow, "The last round");
  const std::vector<Message> messages = messagesOf(game.content(), shown.people, shown.match.events);
  for (const Message& message : messages) {
    if (message.begun == messages.back().begun) messageRow(ui, flow, message, Font::Small);
  }
}

void moveOn(Game& game, const ShownMatch& shown, bool won) {
  if (game.sideGame()) {
    leaveSideGame(game);
  } else if (won && shown.match.format.playersLeft == 2 && shown.venue == game.career().topTier()) {
    game.play(Proceed{});
    game.show(celebrationScreen(), Transition::Iris);
  } else {
    advance(game);
  }
}

void drawMatchResult(Game& game, Ui& ui) {
  ui.nameScreen("match-result");
  const ShownMatch shown = shownMatchOf(game);
  const std::optional<MatchReport> report =
      game.sideGame() ? std::nullopt : std::optional(game.career().tournamentMatches().back());
  const bool won = report ? report->won : game.sideGame()->contest->results().back().won;
  drawVenueBackdrop(ui, shown.venue, won ? Crowd::Cheering : Crowd::Watching);
  Rect body = pageWithMenu(
      game, ui, report ? concat(shown.shortTitle, " ", roundName(report->playersLeft)) : shown.title);
  ui.speaker().playOnce("result", won ? "match-won" : "match-lost");
  const Rect footer = footerOf(ui, body);

  const auto drawMain = [&](Rect& flow) {
    drawOutcome(ui, flow, shown, won);
    if (report) factRow(ui, flow, "Your Elo", eloLine(report->elo), colourOfChange(report->elo.change()));
  };
  ThrowStats throws;
  throws.add(roundsOf(shown.match.events, playerSeat));
  std::vector<Card> cards{{drawMain, won ? Trim::Gold : Trim::Plain}};
  if (report) addJustEarnedCard(game, ui, cards);
  cards.push_back({[&](Rect& flow) { drawLastRound(game, ui, flow, shown); }});
  cards.push_back({[&](Rect& flow) {
    headingRow(ui, flow, "Throw by throw");
    throwRows(ui, flow, roundsOf(shown.match.events, playerSeat));
  }});
  cards.push_back(throwMixCard(ui, shown.people[playerSeat].portrait, "Your throws", throws));
  drawCards(ui, "cards", body, cards);

  if (!report) {
    if (button(ui, footer.column(0, 2, 4), {.id = "log", .label = "Match log"}))
      game.visit(matchLogScreen(LogTab::Events));
  } else if (button(ui, footer.column(0, 2, 4), {.id = "replay", .label = "Replay"})) {
    game.visit(replayScreen(game, game.chronicle().matchCount() - 1));
  }
  if (button(ui, footer.column(1, 2, 4), {.id = "continue", .label = "Continue", .flow = Flow::Next}))
    moveOn(game, shown, won);
}

}  // namespace

Screen matchResultScreen() { return drawMatchResult; }

}  // namespace srps::web
