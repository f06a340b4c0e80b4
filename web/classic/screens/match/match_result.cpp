#include "classic/screens/common/chrome.h"
#include "classic/screens/common/people.h"
#include "classic/screens/common/statistics.h"
#include "classic/screens/common/words.h"
#include "classic/screens/match/messages.h"
#include "classic/screens/match/screens.h"

namespace srps::web::classic {
namespace {

void drawOutcome(Ui& ui, Rect& flow, const Content& content, const ShownMatch& shown, bool won) {
  label(ui, flow.cutTop(22, 2), won ? tr("Victory!") : tr("Defeat"),
        {Font::Display, won ? ink::gold : colour::red3, Align::Centre});
  const Persona& rival = shown.people[opposite(shown.match.seat)];
  Rect faces = flow.cutTop(portraitSize, 4).atMostWide(180);
  drawPortrait(ui, faces.cutLeft(portraitSize), shown.people[shown.match.seat].portrait, Side::Own,
               won ? Mood::Happy : Mood::Upset);
  drawPortrait(ui, faces.cutRight(portraitSize), rival.portrait, Side::Rival,
               won ? Mood::Upset : Mood::Happy);
  label(ui, faces, scoreLine(shown.match.score, shown.match.seat),
        {Font::Display, ink::plain, Align::Centre});

  label(ui, flow.cutTop(11), rival.name, {Font::Small, ink::gold, Align::Right});
  textRow(ui, flow,
          quotation(lineFor(content, won ? rival.loseLine : rival.winLine, shown.people[shown.match.seat])),
          {.align = Align::Right});
}

void drawLastRound(Classic& mode, Ui& ui, Rect& flow, const ShownMatch& shown) {
  headingRow(ui, flow, tr("The last round"));
  const std::vector<LogLine> messages =
      messagesOf(mode.content(), shown.people, shown.match.events, shown.match.seat);
  for (const LogLine& message : messages) {
    if (message.begun == messages.back().begun) messageRow(ui, flow, message, Font::Small);
  }
}

void drawMatchResult(Classic& mode, Ui& ui) {
  ui.nameScreen("match-result");
  const ShownMatch shown = mode.source().match();
  const Aftermath after = mode.source().aftermath(ui);
  const bool won = after.won;
  drawVenueBackdrop(ui, shown.venue, won ? Crowd::Cheering : Crowd::Watching);
  Rect body = pageWithMenu(mode, ui, after.title);
  ui.speaker().playOnce("result", won ? "match-won" : "match-lost");
  const Rect footer = footerOf(ui, body);

  const auto drawMain = [&](Rect& flow) {
    drawOutcome(ui, flow, mode.content(), shown, won);
    if (after.elo)
      factRow(ui, flow, tr("Your Elo"), eloLine(*after.elo), colourOfChange(after.elo->change()));
  };
  ThrowStats throws;
  throws.add(roundsOf(shown.match.events, shown.match.seat));
  std::vector<Card> cards{{drawMain, won ? Trim::Gold : Trim::Plain}};
  cards.insert(cards.end(), after.cards.begin(), after.cards.end());
  cards.push_back({[&](Rect& flow) { drawLastRound(mode, ui, flow, shown); }});
  cards.push_back({[&](Rect& flow) {
    headingRow(ui, flow, tr("Throw by throw"));
    throwRows(ui, flow, roundsOf(shown.match.events, shown.match.seat));
  }});
  cards.push_back(throwMixCard(ui, shown.people[shown.match.seat].portrait, tr("Your throws"), throws));
  drawCards(ui, "cards", body, cards);

  if (button(ui, footer.column(0, 2, 4), after.review.spec)) after.review.take();
  if (button(ui, footer.column(1, 2, 4), {.id = "continue", .label = tr("Continue"), .flow = Flow::Next}))
    after.moveOn();
}

}  // namespace

Screen matchResultScreen() { return drawMatchResult; }

}  // namespace srps::web::classic
