#include "screens/match/messages.h"

#include "screens/common/words.h"
#include "ui/cards.h"
#include "ui/scroll.h"

namespace srps::web {
namespace {

Colour colourOf(const MatchEvent& event) {
  if (event.as<StrategyRead>() != nullptr || event.as<HintGiven>() != nullptr ||
      event.as<TendenciesSeen>() != nullptr)
    return colour::cyan3;
  if (event.as<ItemMoved>() != nullptr) return ink::good;
  if (const auto* use = event.as<EffectUsed>()) return use->seat == rivalSeat ? ink::bad : ink::plain;
  return event.as<Countered>() != nullptr ? colour::violet4 : ink::plain;
}

std::string headingOf(const Scene& scene) {
  const MatchView& match = scene.match;
  if (scene.moment.beat == Beat::Countdown) return "Rock, paper, scissors…";
  if (scene.moment.beat != Beat::Waiting || match.phase == MatchPhase::Over)
    return concat("Round ", scene.latest<RoundBegan>()->round);
  if (match.prompt == Prompt::Coin) return "Gut Check: call the coin";
  if (match.prompt == Prompt::SecondThrow) return "Gut Check: pick a second throw";
  if (match.phase == MatchPhase::Selection) return "Pick your throw";
  if (match.mayChange) return "Gut Check: switch, or tap Ready";
  return concat("Gut Check: ", throwName(*match.pick),
                match.secondThrow ? " and " + throwName(*match.secondThrow) : "");
}

/// A read stays up, with its round, until there is a newer one or the rival makes the player forget.
std::optional<Message> standingRead(const Scene& scene) {
  const MatchLog& shown = scene.moment.shown;
  const auto last = std::ranges::find_if(shown.rbegin(), shown.rend(), [](const MatchEvent& event) {
    const auto* restart = event.as<MatchRestarted>();
    return event.as<StrategyRead>() != nullptr || (restart != nullptr && restart->seat == rivalSeat);
  });
  if (last == shown.rend() || last->as<StrategyRead>() == nullptr) return std::nullopt;
  return messagesOf(scene.content, scene.people, {shown.begin(), last.base()}).back();
}

std::vector<Message> currentMessages(const Scene& scene) {
  const auto count = [&]<class T>(T) {
    return countIf(scene.moment.shown, [](const MatchEvent& event) { return event.as<T>() != nullptr; });
  };
  const int begun = count(RoundBegan());
  const int reveals = count(ThrowsRevealed());
  const bool tellsLastRound =
      reveals > 0 && (scene.showsThrows() || scene.showsResult() || scene.moment.beat == Beat::Effect);

  std::vector<Message> messages = messagesOf(scene.content, scene.people, scene.moment.shown);
  std::erase_if(messages, [&](const Message& message) {
    return tellsLastRound ? message.reveals != reveals : message.begun != begun;
  });
  if (std::optional<Message> read = standingRead(scene)) {
    std::erase_if(messages, [&](const Message& message) { return message.text == read->text; });
    read->text = concat("Round ", read->round, " r", read->text.substr(1));
    messages.insert(tellsLastRound ? messages.end() : messages.begin(), *read);
  }
  if (scene.match.exposed && scene.moment.beat == Beat::Waiting)
    messages.push_back({"They can see your throw!", "", ink::bad});
  const Persona& rival = scene.people[rivalSeat];
  if (begun == 1 && reveals == 0 && messages.empty() && !scene.match.pick)
    messages.push_back({concat(rival.name, ": \"", rival.greeting, "\""), "", ink::plain});
  return messages;
}

}  // namespace

std::vector<Message> messagesOf(const Content& content, const Per<Seat, Persona>& people,
                                const MatchLog& events) {
  std::vector<std::string> lines =
      narrateAll(content, events, {{people[playerSeat].name, people[rivalSeat].name}});
  std::vector<Message> messages;
  for (Message next; next.event < events.size(); ++next.event) {
    const MatchEvent& event = events[next.event];
    if (const auto* began = event.as<RoundBegan>()) {
      next.round = began->round;
      ++next.begun;
    }
    if (event.as<ThrowsRevealed>() != nullptr) ++next.reveals;
    next.text = std::move(lines[next.event]);
    next.source = explain(content, event);
    next.topic = topicOf(event);
    next.colour = colourOf(event);
    const auto* hint = event.as<HintGiven>();
    next.isHint = hint != nullptr && hint->hint.kind != HintKind::Withdrawn;
    for (Message& earlier : messages) {
      if (hint != nullptr && !next.isHint && earlier.isHint && earlier.begun == next.begun)
        earlier.colour = ink::faint;
    }
    if (!next.text.empty()) messages.push_back(next);
  }
  return messages;
}

void messageRow(Ui& ui, Rect& flow, const Message& message, Font font) {
  paragraph(ui, flow.cutTop(paragraphHeight(ui, font, message.text, flow.w)), message.text,
            {font, message.colour});
}

void drawMessageBox(Game& game, Ui& ui, Rect area, const Scene& scene,
                    const std::vector<std::string>& banter) {
  const bool isWaiting = scene.moment.beat == Beat::Waiting;
  if (isWaiting && ui.control({.id = "log", .label = "Match log", .keys = {"l"}}, area).activated)
    game.visit(matchLogScreen(LogTab::Events));
  Rect box = panel(ui.paint(), area).inset(-2, -3);
  Rect heading = box.cutTop(11);
  label(ui, heading.cutRight(26), isWaiting ? "Log →" : "",
        {.font = Font::Small, .colour = ink::quiet, .align = Align::Right, .spoken = false});
  label(ui, heading, headingOf(scene), {Font::Small, ink::gold});

  std::vector<Message> messages = currentMessages(scene);
  // Hints and reads stay; only the greeting makes way.
  if (!banter.empty() && scene.rounds.empty() && !scene.match.pick && messages.size() == 1 &&
      messages.back().begun == 0)
    messages.pop_back();
  for (const std::string& line : banter) messages.push_back({line, "", ink::gold});
  int height = 0;
  for (const Message& message : messages) height += paragraphHeight(ui, Font::Body, message.text, box.w);
  const auto drawRows = [&](Rect& flow) {
    for (const Message& message : messages)
      messageRow(ui, flow, message, height <= box.h ? Font::Body : Font::Small);
  };
  // Whole lines only, so that none is cut through.
  if (height > box.h) box.h -= box.h % 10;
  scrollPanel(ui, "messages", box, drawRows, {.followsEnd = true, .takesKeys = false});
}

}  // namespace srps::web
