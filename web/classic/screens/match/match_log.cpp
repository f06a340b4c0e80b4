#include "classic/screens/common/chrome.h"
#include "classic/screens/common/effects.h"
#include "classic/screens/common/links.h"
#include "classic/screens/common/words.h"
#include "classic/screens/match/messages.h"
#include "classic/screens/match/statuses.h"
#include "ui/scroll.h"

namespace srps::web::classic {
namespace {

/// Rows with a codex button at their right, if there is a topic.
void withLookUp(Classic& mode, Ui& ui, Rect& flow, const std::string& id, const std::optional<Topic>& topic,
                const std::function<void(Rect&)>& drawRows) {
  Rect beside = flow;
  if (topic) codexButton(mode, ui, beside.cutRight(ui.tap(), 2).cutTop(ui.tap()), id, *topic);
  drawRows(beside);
  flow.cutTop(std::max(beside.y - flow.y, topic ? ui.tap() : 0), 2);
}

void drawEvents(Classic& mode, Ui& ui, Rect& flow, const ShownMatch& shown) {
  const std::vector<LogLine> messages =
      messagesOf(mode.content(), shown.people, shown.match.events, shown.match.seat);
  if (messages.empty()) textRow(ui, flow, tr("Nothing has happened yet."));
  int begun = 0;
  for (const LogLine& message : messages) {
    if (std::exchange(begun, message.begun) != message.begun) {
      flow.cutTop(3);
      headingRow(ui, flow, roundTitle(message.round));
    }
    withLookUp(mode, ui, flow, concat("look-up-", message.event), message.topic, [&](Rect& beside) {
      messageRow(ui, beside, message, Font::Body);
      if (!message.source.empty()) textRow(ui, beside, message.source, {Font::Small, ink::quiet});
    });
  }
}

/// An effect's text calls its holder "you", so the rival's is given as a quotation.
std::string descriptionOf(const Effect& effect, bool isOwn) {
  if (isOwn) return tr(effect.text);
  return effect.npcText.empty() ? tr(R"(It promises them: "{text}")", {{"text", effect.text}})
                                : tr(effect.npcText);
}

void drawEffects(Classic& mode, Ui& ui, Rect& flow, const ShownMatch& shown) {
  const MatchView& match = shown.match;
  for (const Seat seat : {match.seat, opposite(match.seat)}) {
    headingRow(ui, flow, seat == match.seat ? tr("Yours") : tr("The rival's"));
    if (seat != match.seat) treesRow(ui, flow.cutTop(13, 1), shown.rivalTrees);
    if (match.statuses[seat].empty()) textRow(ui, flow, tr("Nothing is running."));
    for (const Status& status : match.statuses[seat]) {
      const Effect& effect = mode.content()[status.effect];
      topicRow(mode, ui, flow, status.effect,
               concat(badgeOf(effect, status), ": ", whatIsLeft(effect, status)), concat(nameOf(seat), "-"));
      textRow(ui, flow, descriptionOf(effect, seat == match.seat));
    }
    flow.cutTop(4);
  }
}

void drawOdds(Classic& mode, Ui& ui, Rect& flow, const ShownMatch& shown) {
  const Content& content = mode.content();
  const MatchView& match = shown.match;
  const auto oddsRow = [&](EffectId id, const Odds& odds) {
    withLookUp(mode, ui, flow, "look-up-" + content[id].id, id,
               [&](Rect& beside) { effectHeading(ui, beside, content[id], tr(explain(content, odds))); });
  };
  textRow(ui, flow, tr("Item drop if you win this round"));
  textRow(ui, flow, tr(explain(content, match.nextDrop)), {Font::Small, ink::quiet});
  flow.cutTop(4);
  for (const Usable& skill : match.skills) {
    if (skill.odds) oddsRow(skill.effect, *skill.odds);
  }
  for (const PassiveOdds& passive : match.passives) {
    if (!content[passive.effect].cooldown) oddsRow(passive.effect, passive.odds);
  }
}

}  // namespace

Screen matchLogScreen(LogTab tab) {
  return [open = static_cast<int>(tab)](Classic& mode, Ui& ui) mutable {
    ui.nameScreen("match-log");
    drawMenuBackdrop(ui);
    Rect body = pageWithBack(mode, ui, tr("This match")).atMostWide(340);
    tabs(ui, body.cutTop(ui.tap(), 2), {{"log", tr("Log")}, {"effects", tr("Effects")}, {"odds", tr("Odds")}},
         open);
    const ShownMatch shown = mode.source().match();
    scrollPanel(
        ui, concat("log-", open), panel(ui.paint(), body),
        [&](Rect& flow) { std::array{drawEvents, drawEffects, drawOdds}[open](mode, ui, flow, shown); },
        {.followsEnd = open == static_cast<int>(LogTab::Events)});
  };
}

}  // namespace srps::web::classic
