#include "classic/screens/front/rule_pack_choice.h"

#include "app/dialogs.h"
#include "classic/screens/common/chrome.h"
#include "classic/screens/common/words.h"
#include "platform/bridge.h"

namespace srps::web::classic {
namespace {

/// A pack may change thousands of things, and `srps check` lists them all.
constexpr std::size_t mostChangesShown = 150;

std::string suitabilityOf(const PackReview& review, const Content& content) {
  std::vector<Message> suited;
  for (const Difficulty each : review.suited()) suited.push_back(content.difficultyGlossary[each].name);
  return tr("The rule pack suits only {difficulties}.", {{"difficulties", listed(suited)}});
}

void drawUnsuited(Ui& ui, Rect& flow, const PackReview& review, const Content& content) {
  if (review.suited().size() == countOf<Difficulty>) return;
  iconRow(ui, flow, "icon/warning", suitabilityOf(review, content), ink::bad);
  for (const Difficulty each : every<Difficulty>()) {
    if (!review.packs[each])
      textRow(ui, flow,
              tr("On {difficulty}: {problem}",
                 {{"difficulty", content.difficultyGlossary[each].name}, {"problem", review.problems[each]}}),
              {Font::Small, ink::quiet});
  }
}

void drawChanges(Ui& ui, Rect& flow, const RulePack& pack) {
  textRow(ui, flow,
          tr("{count, plural, one {# change} other {# changes}}. The career will be marked as custom, and "
             "earn no achievements.",
             {{"count", pack.changes.size()}}));
  const std::size_t shown = std::min(pack.changes.size(), mostChangesShown);
  for (const Message& change : std::span(pack.changes).first(shown))
    textRow(ui, flow, tr(change), {Font::Small, colour::cyan3});
  if (shown < pack.changes.size())
    textRow(ui, flow, tr("And {count} more.", {{"count", pack.changes.size() - shown}}));
}

Screen previewDialog(PackReview review, Difficulty difficulty,
                     std::shared_ptr<std::optional<PackReview>> accepted) {
  return [review = std::move(review), difficulty, accepted = std::move(accepted)](Classic& mode, Ui& ui) {
    ui.nameScreen("rule-pack");
    const RulePack& pack = *review.packOn(difficulty);
    const auto draw = [&](Rect& flow) {
      textRow(ui, flow, pack.name, {.colour = ink::gold});
      drawUnsuited(ui, flow, review, mode.standard());
      drawChanges(ui, flow, pack);
    };
    const Rect buttons = dialogBox(ui, {draw, Trim::Gold}, 320);
    const bool declines = button(ui, buttons.column(0, 2, 4),
                                 {.id = "decline", .label = tr("No pack"), .actions = {InputAction::Back}});
    const bool accepts =
        button(ui, buttons.column(1, 2, 4), {.id = "accept", .label = tr("Use it"), .flow = Flow::Next});
    if (!declines && !accepts) return;
    *accepted = accepts ? std::optional(review) : std::nullopt;
    mode.back();
  };
}

}  // namespace

std::string RulePackChoice::json() const {
  const std::optional<PackReview>& accepted = *accepted_;
  return accepted ? accepted->packOn(Difficulty::Normal)->json : "";
}

std::string RulePackChoice::problemOn(Difficulty difficulty) const {
  const std::optional<PackReview>& accepted = *accepted_;
  return accepted ? tr(accepted->problems[difficulty]) : "";
}

std::string RulePackChoice::suitability(const Content& content) const {
  return suitabilityOf(**accepted_, content);
}

void RulePackChoice::draw(Classic& mode, Ui& ui, Rect area, Difficulty difficulty) const {
  const std::optional<PackReview>& accepted = *accepted_;
  ButtonFace face =
      blankButton(ui, area,
                  {.id = "rule-pack",
                   .label = accepted ? tr("Rule pack: {name}", {{"name", accepted->packOn(difficulty)->name}})
                                     : tr("Rule pack"),
                   .selected = accepted.has_value()});
  face.style.font = Font::Small;
  label(ui, face.content, accepted ? tr("Custom") : tr("Rule pack"), face.style);
  if (face.activated && accepted) mode.openDialog(previewDialog(*accepted, difficulty, accepted_));
  if (face.activated && !accepted) bridge::pickFile();

  const std::optional<TextFile> picked = pickedFile(mode, ui, tr("Rule pack refused"));
  if (!picked) return;
  PackReview review = reviewRulePack(mode.files(), picked->name, picked->text);
  if (review.suited().empty()) {
    mode.openDialog(refusal(tr("Rule pack refused"), tr(review.problems[difficulty])));
  } else {
    mode.openDialog(previewDialog(std::move(review), difficulty, accepted_));
  }
}

}  // namespace srps::web::classic
