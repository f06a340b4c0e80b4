#include "classic/screens/codex/screens.h"
#include "classic/screens/common/chrome.h"
#include "classic/screens/common/effects.h"
#include "classic/screens/common/links.h"
#include "classic/screens/common/words.h"
#include "ui/scroll.h"

namespace srps::web::classic {
namespace {

Codex codexOf(const Classic& mode) { return {mode.content(), mode.hiddenTree()}; }

void drawSections(Ui& ui, Rect& body, int& open) {
  std::vector<Tab> all;
  for (const CodexSection section : every<CodexSection>())
    all.push_back({nameOf(section), tr(sectionName(section))});
  tabRows(ui, body, all, open);
}

void drawTopics(Classic& mode, Ui& ui, Rect& flow, const Codex& codex, CodexSection section) {
  std::optional<Tree> tree;
  for (const Topic& topic : codex.topicsIn(section)) {
    const auto* id = std::get_if<EffectId>(&topic);
    if (id != nullptr && std::exchange(tree, mode.content()[*id].tree) != mode.content()[*id].tree && tree)
      treesRow(ui, flow.cutTop(16, 1), {*tree});
    topicRow(mode, ui, flow, topic);
  }
  if (codex.hidesATree() && (section == CodexSection::Skills || section == CodexSection::Counters))
    iconRow(ui, flow, "icon/lock", tr("The third tree stays shut until a rival uses it on you."), ink::quiet);
}

/// For the device last used, as its buttons are bound.
std::string controlsSentence(const Ui& ui) {
  const InputDevice device = ui.lastDevice().value_or(InputDevice::Keyboard);
  Message sentence = device == InputDevice::Keyboard
                         ? msg("On a keyboard, {rock}, {paper} and {scissors} pick a throw, the arrows move "
                               "the cursor and {confirm} presses.")
                         : msg("On a gamepad, {rock}, {paper} and {scissors} pick a throw, the stick moves "
                               "the cursor and {confirm} presses.");
  for (const InputAction action :
       {InputAction::Rock, InputAction::Paper, InputAction::Scissors, InputAction::Confirm}) {
    const std::string hint = ui.keymap().hint(device, action);
    if (hint.empty())
      return tr("You can choose a key or a gamepad button for each throw in Settings, under Controls.");
    sentence = sentence.with({{nameOf(action), hint}});
  }
  return tr(sentence);
}

void drawText(Classic& mode, Ui& ui, Rect& flow, const Codex& codex, const Topic& topic,
              const CodexEntry& entry) {
  if (const auto* id = std::get_if<EffectId>(&topic)) {
    const Effect& effect = mode.content()[*id];
    effectHeading(ui, flow, effect);
    if (effect.tree) treesRow(ui, flow.cutTop(13, 2), {*effect.tree});
  } else {
    headingRow(ui, flow, tr(codex.titleOf(topic)));
  }
  for (const Message& text : entry.paragraphs) {
    textRow(ui, flow, tr(text));
    flow.cutTop(2);
  }
  if (topic == Topic(GuideId{0})) textRow(ui, flow, controlsSentence(ui));
}

}  // namespace

Screen codexScreen(const Classic& opener) {
  return [codex = codexOf(opener), open = 0](Classic& mode, Ui& ui) mutable {
    ui.nameScreen("codex");
    drawMenuBackdrop(ui);
    Rect body = pageWithBack(mode, ui, tr("Codex")).atMostWide(320);
    drawSections(ui, body, open);
    scrollPanel(ui, concat("codex-", open), panel(ui.paint(), body).inset(-3),
                [&](Rect& flow) { drawTopics(mode, ui, flow, codex, static_cast<CodexSection>(open)); });
  };
}

Screen codexEntryScreen(const Classic& opener, const Topic& topic) {
  const Codex codex = codexOf(opener);
  return [codex, topic, entry = codex.entry(topic)](Classic& mode, Ui& ui) {
    ui.nameScreen("codex-entry");
    drawMenuBackdrop(ui);
    std::vector<Card> cards{{[&](Rect& flow) { drawText(mode, ui, flow, codex, topic, entry); }, Trim::Gold}};
    const auto drawLinks = [&](Rect& flow) {
      Message relation;
      for (int index = 0; index < sizeOf(entry.links); ++index) {
        const CodexLink& link = entry.links[index];
        if (std::exchange(relation, link.relation) != link.relation) headingRow(ui, flow, tr(relation));
        // A topic that is related in two ways has two rows, and each needs an id of its own.
        const bool isRepeat =
            std::ranges::count(std::span(entry.links).first(index), link.topic, &CodexLink::topic) > 0;
        topicRow(mode, ui, flow, link.topic, "", isRepeat ? concat(index, "-") : "");
      }
    };
    if (!entry.links.empty()) cards.push_back({drawLinks});
    drawCards(ui, "entry", pageWithBack(mode, ui, tr("Codex")), cards);
  };
}

}  // namespace srps::web::classic
