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
