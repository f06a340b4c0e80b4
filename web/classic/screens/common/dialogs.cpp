#include "classic/screens/common/dialogs.h"

#include "classic/screens/common/chrome.h"

namespace srps::web {

Screen confirmation(Question question, std::function<void(Profiles&)> change) {
  return [question = std::move(question), change = std::move(change)](Game& game, Ui& ui) {
    ui.nameScreen(question.screen);
    const auto draw = [&](Rect& flow) {
      headingRow(ui, flow, question.heading);
      textRow(ui, flow, question.text);
    };
    const Rect buttons = dialogBox(ui, {draw, Trim::Alert});
    if (button(ui, buttons.column(0, 2, 4), {.id = question.id, .label = question.verb}, &shades::red)) {
      game.later(change);
      game.back();
    }
    if (button(ui, buttons.column(1, 2, 4),
               {.id = "keep", .label = "Cancel", .flow = Flow::Next, .keys = {"escape"}}))
      game.back();
  };
}

Screen refusal(std::string heading, std::string cause) {
  return [heading = std::move(heading), cause = std::move(cause)](Game& game, Ui& ui) {
    ui.nameScreen("file-refused");
    const auto draw = [&](Rect& flow) {
      headingRow(ui, flow, heading);
      textRow(ui, flow, cause);
      textRow(ui, flow, "Nothing has changed.", {.colour = ink::quiet});
    };
    if (button(ui, dialogBox(ui, {draw, Trim::Alert}),
               {.id = "done", .label = "OK", .flow = Flow::Next, .keys = {"escape"}}))
      game.back();
  };
}

}  // namespace srps::web
