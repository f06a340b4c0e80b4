#include "circuit/ringside/common/blurbs.h"
#include "circuit/ringside/common/words.h"
#include "circuit/screens/common/chrome.h"
#include "circuit/screens/screens.h"

namespace srps::web::circuit {
namespace {

void changeRows(Ui& ui, Rect& flow, const RulePack& pack) {
  textRow(ui, flow, pack.name, {.colour = ink::gold});
  textRow(ui, flow,
          tr("{count, plural, one {# change} other {# changes}}. The run will be marked as custom. It has no "
             "code, and adds nothing to your gallery.",
             {{"count", pack.changes.size()}}));
  for (const Message& change : pack.changes) textRow(ui, flow, tr(change), {Font::Small, colour::cyan3});
}

}  // namespace

Screen rulePackDialog(std::shared_ptr<const CustomRules> rules, ChosenRules chosen) {
  return [rules = std::move(rules), chosen = std::move(chosen)](Circuit& mode, Ui& ui) {
    ui.nameScreen("rule-pack");
    const Rect buttons =
        dialogBox(ui, {[&](Rect& flow) { changeRows(ui, flow, rules->pack); }, Trim::Gold}, 320);
    const bool declines = button(ui, buttons.column(0, 2, 4),
                                 {.id = "decline", .label = tr("No pack"), .actions = {InputAction::Back}});
    const bool accepts =
        button(ui, buttons.column(1, 2, 4), {.id = "accept", .label = tr("Use it"), .flow = Flow::Next});
    if (!declines && !accepts) return;
    *chosen = accepts ? rules : nullptr;
    mode.back();
  };
}

}  // namespace srps::web::circuit
