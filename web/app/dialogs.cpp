#include "app/dialogs.h"

#include "app/chrome.h"

namespace srps::web {

Screen confirmation(Question question, std::function<void()> change) {
  return [question = std::move(question), change = std::move(change)](App& app, Ui& ui) {
    ui.nameScreen(question.screen);
    const auto draw = [&](Rect& flow) {
      headingRow(ui, flow, question.heading);
      textRow(ui, flow, question.text);
    };
    const Rect buttons = dialogBox(ui, {draw, Trim::Alert});
    if (button(ui, buttons.column(0, 2, 4), {.id = question.id, .label = question.verb}, &shades::red)) {
      app.later(change);
      app.back();
    }
    if (button(ui, buttons.column(1, 2, 4),
               {.id = "keep", .label = tr("Cancel"), .flow = Flow::Next, .actions = {InputAction::Back}}))
      app.back();
  };
}

Screen refusal(std::string heading, std::string cause) {
  return [heading = std::move(heading), cause = std::move(cause)](App& app, Ui& ui) {
    ui.nameScreen("file-refused");
    const auto draw = [&](Rect& flow) {
      headingRow(ui, flow, heading);
      textRow(ui, flow, cause);
      textRow(ui, flow, tr("Nothing has changed."), {.colour = ink::quiet});
    };
    if (button(ui, dialogBox(ui, {draw, Trim::Alert}),
               {.id = "done", .label = tr("OK"), .flow = Flow::Next, .actions = {InputAction::Back}}))
      app.back();
  };
}

std::optional<std::string> askForCode(App& app, Ui& ui, const std::string& prompt) {
  const auto draw = [&](Rect& flow) {
    textRow(ui, flow, prompt);
    textField(ui, flow.cutTop(ui.tap(), 2), {.id = "code", .label = tr("Code"), .takesFocus = true},
              TwinRole::Code);
  };
  const Rect buttons = dialogBox(ui, {draw});
  if (plainButton(ui, buttons.column(0, 2, 3),
                  {.id = "close", .label = tr("Cancel"), .actions = {InputAction::Back}}))
    app.back();
  if (!button(ui, buttons.column(1, 2, 3), {.id = "find", .label = tr("Find it"), .flow = Flow::Next}))
    return std::nullopt;
  return bridge::fieldValue("code");
}

std::optional<bool> askAboutRulePack(App& app, Ui& ui, const std::string& name,
                                     std::span<const Message> changes,
                                     const std::function<void(Rect& flow)>& preface) {
  // A pack may change thousands of things, and `srps check` lists them all.
  const std::size_t shown = std::min<std::size_t>(changes.size(), 150);
  const auto draw = [&](Rect& flow) {
    textRow(ui, flow, name, {.colour = ink::gold});
    preface(flow);
    for (const Message& change : changes.first(shown))
      textRow(ui, flow, tr(change), {Font::Small, colour::cyan3});
    if (shown < changes.size())
      textRow(ui, flow, tr("And {count} more.", {{"count", changes.size() - shown}}));
  };
  ui.nameScreen("rule-pack");
  const Rect buttons = dialogBox(ui, {draw, Trim::Gold}, 320);
  const bool declines = button(ui, buttons.column(0, 2, 4),
                               {.id = "decline", .label = tr("No pack"), .actions = {InputAction::Back}});
  const bool accepts =
      button(ui, buttons.column(1, 2, 4), {.id = "accept", .label = tr("Use it"), .flow = Flow::Next});
  if (!declines && !accepts) return std::nullopt;
  app.back();
  return accepts;
}

void reportCopying(Ui& ui, const Message& copied) {
  if (const std::optional<bool> isCopied = bridge::takeCopyResult())
    ui.notify(
        *isCopied ? tr(copied) : tr("Nothing was copied: this browser keeps the game from its clipboard."),
        *isCopied ? Trim::Gold : Trim::Alert);
}

std::optional<TextFile> pickedFile(App& app, Ui& ui, const std::string& heading) {
  std::optional<TextFile> file = ui.isCovered() ? std::nullopt : bridge::takePickedFile();
  try {
    if (file) file->check();
    return file;
  } catch (const DataError& error) {
    app.openDialog(refusal(heading, tr(error.message())));
    return std::nullopt;
  }
}

}  // namespace srps::web
