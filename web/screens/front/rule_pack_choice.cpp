#include "screens/front/rule_pack_choice.h"

#include "platform/bridge.h"
#include "screens/common/chrome.h"
#include "screens/common/dialogs.h"
#include "screens/common/words.h"

namespace srps::web {
namespace {

/// A pack may change thousands of things, and `srps check` lists them all.
constexpr std::size_t mostChangesShown = 150;

void drawChanges(Ui& ui, Rect& flow, const RulePack& pack) {
  textRow(ui, flow, pack.name, {.colour = ink::gold});
  textRow(ui, flow,
          concat(counted(sizeOf(pack.changes), "change"),
                 ". The career will be marked as custom, and earn no achievements."));
  const std::size_t shown = std::min(pack.changes.size(), mostChangesShown);
  for (const std::string& change : std::span(pack.changes).first(shown))
    textRow(ui, flow, change, {Font::Small, colour::cyan3});
  if (shown < pack.changes.size()) textRow(ui, flow, concat("And ", pack.changes.size() - shown, " more."));
}

Screen previewDialog(RulePack pack, std::shared_ptr<std::optional<RulePack>> accepted) {
  return [pack = std::move(pack), accepted = std::move(accepted)](Game& game, Ui& ui) {
    ui.nameScreen("rule-pack");
    const Rect buttons = dialogBox(ui, {[&](Rect& flow) { drawChanges(ui, flow, pack); }, Trim::Gold}, 320);
    const bool declines =
        button(ui, buttons.column(0, 2, 4), {.id = "decline", .label = "No pack", .keys = {"escape"}});
    const bool accepts =
        button(ui, buttons.column(1, 2, 4), {.id = "accept", .label = "Use it", .flow = Flow::Next});
    if (!declines && !accepts) return;
    *accepted = accepts ? std::optional(pack) : std::nullopt;
    game.back();
  };
}

}  // namespace

void RulePackChoice::draw(Game& game, Ui& ui, Rect area, Difficulty difficulty) const {
  const std::optional<RulePack>& accepted = *accepted_;
  ButtonFace face = blankButton(ui, area,
                                {.id = "rule-pack",
                                 .label = accepted ? "Rule pack: " + accepted->name : "Rule pack",
                                 .selected = accepted.has_value()});
  face.style.font = Font::Small;
  label(ui, face.content, accepted ? "Custom" : "Rule pack", face.style);
  if (face.activated && accepted) game.openDialog(previewDialog(*accepted, accepted_));
  if (face.activated && !accepted) bridge::pickFile();

  const std::optional<bridge::File> picked = ui.isCovered() ? std::nullopt : bridge::takePickedFile();
  if (!picked) return;
  try {
    game.openDialog(previewDialog(readRulePack(game.rulebooks().get(difficulty), picked->name, picked->bytes),
                                  accepted_));
  } catch (const DataError& error) {
    game.openDialog(refusal("Rule pack refused", error.what()));
  }
}

}  // namespace srps::web
