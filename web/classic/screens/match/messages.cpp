#include "classic/screens/match/messages.h"

#include <ranges>

#include "classic/screens/common/words.h"
#include "ui/cards.h"
#include "ui/scroll.h"

namespace srps::web::classic {
namespace {

constexpr int headingHeight = 11;

Per<Seat, std::string> namesIn(const Per<Seat, Persona>& people) {
  return {{people[Seat::A].name, people[Seat::B].name}};
}

Colour colourOf(const MatchEvent& event, Seat own) {
  if (event.as<StrategyRead>() != nullptr || event.as<HintGiven>() != nullptr ||
      event.as<TendenciesSeen>() != nullptr)
    return colour::cyan3;
  if (event.as<ItemMoved>() != nullptr) return ink::good;
  if (const auto* use = event.as<EffectUsed>()) return use->seat != own ? ink::bad : ink::plain;
  const bool isTwist = event.as<Countered>() != nullptr || event.as<CameToNothing>() != nullptr ||
                       event.as<ThrowSwitched>() != nullptr;
  return isTwist ? colour::violet4 : ink::plain;
}

Weight weightOf(const MatchEvent& event, Seat own) {
  if (event.as<ItemMoved>() != nullptr) return Weight::Loot;
  if (const auto* use = event.as<EffectUsed>(); use != nullptr && use->seat == own) return Weight::Background;
  return event.as<RoundSettled>() != nullptr ? Weight::Result : Weight::Vital;
}

std::string headingOf(const Scene& scene) {
  const MatchView& match = scene.match;
  if (scene.moment.beat == Beat::Countdown) return tr("Rock, paper, scissors…");
  if (scene.moment.beat != Beat::Waiting || match.phase == MatchPhase::Over)
    return roundTitle(scene.latest<RoundBegan>()->round);
  if (match.prompt == Prompt::Coin) return tr("Gut Check: call the coin");
  if (match.prompt == Prompt::SecondThrow) return tr("Gut Check: pick a second throw");
  if (match.phase == MatchPhase::Selection)
    return tr("{occasion}: pick your throw",
              {{"occasion", scene.isTense() ? scene.stakes() : roundTitle(match.round)}});
  if (match.mayChange) return tr("Gut Check: switch, or tap Ready");
  if (!match.secondThrow) return tr("Gut Check: {throw}", {{"throw", throwName(*match.pick)}});
  return tr("Gut Check: {first} and {second}",
            {{"first", throwName(*match.pick)}, {"second", throwName(*match.secondThrow)}});
}

/// Whether something that came before the reveal may be why the round went as it did.
bool mayExplainResult(const MatchEvent& event, Seat own) {
  const auto* use = event.as<EffectUsed>();
  return (use != nullptr && use->seat != own) || event.as<ThrowPicked>() != nullptr ||
         event.as<Countered>() != nullptr || event.as<EffectFired>() != nullptr ||
         event.as<CameToNothing>() != nullptr;
}

/// A read stays up, with its round, until there is a newer one or the rival makes the player forget.
std::optional<LogLine> standingRead(const Scene& scene) {
  const MatchLog& shown = scene.moment.shown;
  const auto last = std::ranges::find_if(shown.rbegin(), shown.rend(), [&](const MatchEvent& event) {
    const auto* restart = event.as<MatchRestarted>();
    return event.as<StrategyRead>() != nullptr || (restart != nullptr && restart->seat == scene.rival());
  });
  if (last == shown.rend() || last->as<StrategyRead>() == nullptr) return std::nullopt;
  return messagesOf(scene.content, scene.people, {shown.begin(), last.base()}, scene.own()).back();
}

template <class T>
int countOfKind(std::span<const MatchEvent> events) {
  return countIf(events, [](const MatchEvent& event) { return event.as<T>() != nullptr; });
}

/// Those of the round that is being played, or else the story of the last reveal and whatever has come since.
std::vector<LogLine> recentMessages(const Scene& scene) {
  const MatchLog& shown = scene.moment.shown;
  std::vector<LogLine> messages = messagesOf(scene.content, scene.people, shown, scene.own());
  const auto reveal = std::ranges::find_if(shown.rbegin(), shown.rend(), [](const MatchEvent& event) {
    return event.as<ThrowsRevealed>() != nullptr;
  });
  const bool showsReveal = scene.showsThrows() || scene.showsResult() || scene.moment.beat == Beat::Effect ||
                           scene.moment.beat == Beat::Announcement;
  if (reveal == shown.rend() || !showsReveal) {
    std::erase_if(messages, [begun = countOfKind<RoundBegan>(shown)](const LogLine& message) {
      return message.begun != begun;
    });
    return messages;
  }
  const std::span before(shown.begin(), reveal.base());
  const int revealed = countOfKind<RoundBegan>(before);
  std::erase_if(messages, [&](const LogLine& message) {
    return message.event < before.size() &&
           (message.begun != revealed || !mayExplainResult(shown[message.event], scene.own()));
  });
  for (LogLine& message : messages) {
    const auto* use = shown[message.event].as<EffectUsed>();
    if (message.begun == revealed && use != nullptr) message.weight = Weight::Background;
    if (message.begun > revealed && use != nullptr)
      message.text = tr(narrateLateUse(scene.content, *use, namesIn(scene.people)));
  }
  return messages;
}

std::vector<LogLine> currentMessages(const Scene& scene) {
  std::vector<LogLine> messages = recentMessages(scene);
  if (scene.moment.beat >= Beat::CloseUp && scene.latest<MatchEnded>() != nullptr)
    std::erase_if(messages, [](const LogLine& message) { return message.weight == Weight::Loot; });
  const std::optional<LogLine> read = standingRead(scene);
  if (read && std::ranges::find(messages, read->event, &LogLine::event) == messages.end()) {
    LogLine earlier = *read;
    const StrategyRead& latest = *scene.latest<StrategyRead>();
    const GlossaryEntry& strategy = scene.content.strategyGlossary[latest.strategy];
    earlier.text = tr("Round {round} read: {strategy} ({percent}% sure). {advice}",
                      {{"round", read->round},
                       {"strategy", strategy.name},
                       {"percent", latest.confidence.value.inPercent()},
                       {"advice", strategy.text}});
    earlier.gist =
        tr("Round {round} read: {strategy}.", {{"round", read->round}, {"strategy", strategy.name}});
    earlier.weight = Weight::OldRead;
    // First, so that it is never taken for the answer to something newer.
    messages.insert(messages.begin(), earlier);
  }
  if (scene.match.exposed && scene.moment.beat == Beat::Waiting)
    messages.push_back({tr("They can see your throw!"), "", ink::bad});
  return messages;
}

/// The rival's greeting stays until the player does something.
bool isGreetingDue(const std::vector<LogLine>& messages, const Scene& scene) {
  const auto isRivalsUse = [&](const LogLine& message) {
    const auto* use = scene.moment.shown[message.event].as<EffectUsed>();
    return use != nullptr && use->seat == scene.rival();
  };
  return !scene.match.pick && scene.rounds.empty() && std::ranges::all_of(messages, isRivalsUse);
}

/// The rival's part of the banter, or else any greeting.
std::optional<LogLine> speechOf(const std::vector<LogLine>& messages, const Scene& scene,
                                const std::vector<std::string>& banter) {
  if (!banter.empty()) return LogLine{banter.back(), "", ink::gold};
  if (!isGreetingDue(messages, scene)) return std::nullopt;
  const Persona& rival = scene.people[scene.rival()];
  return LogLine{scene.rivalSays(rival.greeting), "", ink::plain};
}

/// What the last thing that the rival is seen to use does, since its name alone tells a newcomer nothing.
std::string glossOf(const std::vector<LogLine>& messages, const Scene& scene) {
  if (scene.moment.beat != Beat::Waiting) return "";
  for (const LogLine& message : messages | std::views::reverse) {
    const auto* use = message.event < scene.moment.shown.size()
                          ? scene.moment.shown[message.event].as<EffectUsed>()
                          : nullptr;
    if (use == nullptr || use->seat != scene.rival()) continue;
    const Effect& effect = scene.content[use->effect];
    return tr("What {effect} does for its user: {text}",
              {{"effect", effect.name}, {"text", effect.npcText.empty() ? effect.text : effect.npcText}});
  }
  return "";
}

/// The room inside the message box, for its heading and then its lines.
Rect insideOf(Rect area) { return area.inset(panelPadding.x - 2, panelPadding.y - 3); }

Rect linesOf(Rect area) {
  Rect inside = insideOf(area);
  inside.cutTop(headingHeight);
  return inside;
}

void drawHeading(Ui& ui, Rect area, const Scene& scene) {
  const bool isWaiting = scene.moment.beat == Beat::Waiting;
  Rect heading = insideOf(area).cutTop(headingHeight);
  std::string wayToLog = isWaiting ? tr("Log →") : "";
  std::string words = headingOf(scene);
  if (scene.match.phase == MatchPhase::Selection && textWidth(ui, Font::Small, words + "→") > heading.w)
    words = scene.isTense() ? scene.stakes() : roundTitle(scene.match.round);
  if (isWaiting && textWidth(ui, Font::Small, words + wayToLog) > heading.w) wayToLog = "→";
  label(ui, heading.cutRight(textWidth(ui, Font::Small, wayToLog)), wayToLog,
        {.font = Font::Small, .colour = ink::quiet, .align = Align::Right, .spoken = false});
  label(ui, heading, words, {Font::Small, ink::gold});
}

int heightOf(Ui& ui, const std::vector<LogLine>& messages, Font font, int width) {
  int height = 0;
  for (const LogLine& message : messages) height += paragraphHeight(ui, font, message.text, width);
  return height;
}

/// Shortens what can be, then leaves out the lightest, oldest first. Those left out are still spoken.
void fitInto(Ui& ui, std::vector<LogLine>& messages, Rect box) {
  const auto overflows = [&] { return heightOf(ui, messages, Font::Small, box.w) > box.h; };
  if (!overflows()) return;
  for (LogLine& message : messages) message.text = message.gist.empty() ? message.text : message.gist;
  while (overflows()) {
    const auto lightest = std::ranges::min_element(messages, {}, &LogLine::weight);
    if (lightest->weight == Weight::Vital) return;
    ui.mirror(lightest->text, box);
    messages.erase(lightest);
  }
}

}  // namespace

std::vector<LogLine> messagesOf(const Content& content, const Per<Seat, Persona>& people,
                                const MatchLog& events, Seat own) {
  const std::vector<Message> lines = narrateAll(content, events, namesIn(people), own);
  std::vector<LogLine> messages;
  for (LogLine next; next.event < events.size(); ++next.event) {
    const MatchEvent& event = events[next.event];
    if (const auto* began = event.as<RoundBegan>()) {
      next.round = began->round;
      ++next.begun;
    }

    next.text = tr(lines[next.event]);
    next.source = tr(explain(content, event));
    next.topic = topicOf(event);
    next.colour = colourOf(event, own);
    next.weight = weightOf(event, own);
    const auto* hint = event.as<HintGiven>();
    next.isHint = hint != nullptr && hint->hint.kind != HintKind::Withdrawn;
    for (LogLine& earlier : messages) {
      const bool isWithdrawn =
          hint != nullptr && !next.isHint && earlier.isHint && earlier.begun == next.begun;
      const bool isOlderRead =
          event.as<StrategyRead>() != nullptr && events[earlier.event].as<StrategyRead>() != nullptr;
      if (isWithdrawn || isOlderRead) earlier.colour = ink::faint;
    }
    if (!next.text.empty()) messages.push_back(next);
  }
  return messages;
}

void messageRow(Ui& ui, Rect& flow, const LogLine& message, Font font) {
  paragraph(ui, flow.cutTop(paragraphHeight(ui, font, message.text, flow.w)), message.text,
            {font, message.colour});
}

void drawMessageBox(Classic& mode, Ui& ui, Rect area, const Scene& scene,
                    const std::vector<std::string>& banter, Pager& pager) {
  std::vector<LogLine> messages = currentMessages(scene);
  std::optional<LogLine> speech = speechOf(messages, scene, banter);
  const std::string gloss = glossOf(messages, scene);
  const bool isPaged = speech && Pager::isNeeded(ui, speech->text, linesOf(area));
  if (isPaged) pager.drawButton(ui, area);

  const bool isWaiting = scene.moment.beat == Beat::Waiting;
  if (isWaiting &&
      ui.control({.id = "log", .label = tr("Match log"), .actions = {InputAction::Log}}, area).activated)
    mode.visit(matchLogScreen(LogTab::Events));
  panel(ui.paint(), area);
  drawHeading(ui, area, scene);

  Rect box = linesOf(area);
  if (isPaged) {
    // What the rival has done keeps its room beside a greeting, and the scroll bar keeps its own.
    const int kept = banter.empty() ? heightOf(ui, messages, Font::Small, box.w) : 0;
    speech->text = pager.page(ui, speech->text, Font::Small, {0, 0, box.w - 4, box.h - kept});
  }
  if (!banter.empty()) messages.push_back({banter.front(), "", ink::gold});
  if (speech) messages.insert(banter.empty() ? messages.begin() : messages.end(), *speech);
  fitInto(ui, messages, box);
  const int height = heightOf(ui, messages, Font::Body, box.w);
  const auto drawRows = [&](Rect& flow) {
    for (const LogLine& message : messages)
      messageRow(ui, flow, message, height <= box.h && !isPaged ? Font::Body : Font::Small);
    if (!gloss.empty() && !isPaged && height + paragraphHeight(ui, Font::Small, gloss, box.w) <= box.h)
      messageRow(ui, flow, {gloss, "", ink::quiet}, Font::Small);
  };
  // Whole lines only, so that none is cut through.
  if (height > box.h) box.h -= box.h % 10;
  scrollPanel(ui, "messages", box, drawRows, {.followsEnd = true, .takesKeys = false});
}

}  // namespace srps::web::classic
