#include "screens/common/chrome.h"
#include "screens/common/effects.h"
#include "screens/common/words.h"
#include "screens/match/messages.h"
#include "screens/match/statuses.h"
#include "ui/scroll.h"

namespace srps::web {
namespace {

void drawEvents(Game& game, Ui& ui, Rect& flow, const MatchView& match) {
  const std::vector<Message> messages = messagesOf(game, match.events);
  if (messages.empty()) textRow(ui, flow, "Nothing has happened yet.");
  int begun = 0;
  for (const Message& message : messages) {
    if (std::exchange(begun, message.begun) != message.begun) {
      flow.cutTop(3);
      headingRow(ui, flow, concat("Round ", message.round));
    }
    messageRow(ui, flow, message, Font::Body);
    if (!message.source.empty()) textRow(ui, flow, message.source, {Font::Small, ink::quiet});
    flow.cutTop(2);
  }
}

void drawEffects(Game& game, Ui& ui, Rect& flow, const MatchView& match) {
  const CareerView career = game.career();
  for (const Seat seat : every<Seat>()) {
    headingRow(ui, flow, seat == playerSeat ? "Yours" : "The rival's");
    if (seat == rivalSeat) treesRow(ui, flow.cutTop(13, 1), career.treesOf(career.opponent()));
    if (match.statuses[seat].empty()) textRow(ui, flow, "Nothing is running.");
    for (const Status& status : match.statuses[seat]) {
      const Effect& effect = game.content()[status.effect];
      effectHeading(ui, flow, effect, concat(badgeOf(effect, status), ": ", whatIsLeft(effect, status)));
      const bool hasRivalText = seat == rivalSeat && !effect.npcText.empty();
      textRow(ui, flow,
              concat(seat == rivalSeat && !hasRivalText ? "For them: " : "",
                     hasRivalText ? effect.npcText : effect.text));
    }
    flow.cutTop(4);
  }
}

void drawOdds(Game& game, Ui& ui, Rect& flow, const MatchView& match) {
  const Content& content = game.content();
  textRow(ui, flow, "Item drop if you win this round");
  textRow(ui, flow, explain(content, match.nextDrop), {Font::Small, ink::quiet});
  flow.cutTop(4);
  for (const Usable& skill : match.skills) {
    if (skill.odds) effectHeading(ui, flow, content[skill.effect], explain(content, *skill.odds));
  }
  for (const PassiveOdds& passive : match.passives) {
    if (!content[passive.effect].cooldown)
      effectHeading(ui, flow, content[passive.effect], explain(content, passive.odds));
  }
}

}  // namespace

Screen matchLogScreen(LogTab tab) {
  return [open = static_cast<int>(tab)](Game& game, Ui& ui) mutable {
    ui.nameScreen("match-log");
    drawMenuBackdrop(ui);
    Rect body = pageWithBack(game, ui, "This match").atMostWide(340);
    tabs(ui, body.cutTop(ui.tap(), 2), std::array<std::string, 3>{"Log", "Effects", "Odds"}, open);
    const MatchView match = game.career().match();
    scrollPanel(
        ui, concat("log-", open), panel(ui.paint(), body),
        [&](Rect& flow) { std::array{drawEvents, drawEffects, drawOdds}[open](game, ui, flow, match); },
        {.followsEnd = open == static_cast<int>(LogTab::Events)});
  };
}

}  // namespace srps::web
