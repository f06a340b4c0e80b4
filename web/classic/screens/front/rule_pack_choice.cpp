#include "classic/screens/front/rule_pack_choice.h"

#include "app/dialogs.h"
#include "classic/screens/common/chrome.h"
#include "classic/screens/common/words.h"
#include "platform/bridge.h"

namespace srps::web::classic {
namespace {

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

Screen previewDialog(PackReview review, Difficulty difficulty,
                     std::shared_ptr<std::optional<PackReview>> accepted) {
  return [review = std::move(review), difficulty, accepted = std::move(accepted)](Classic& mode, Ui& ui) {
    const RulePack& pack = *review.packOn(difficulty);
    const auto preface = [&](Rect& flow) {
      drawUnsuited(ui, flow, review, mode.standard());
      textRow(
          ui, flow,
          tr("{count, plural, one {# change} other {# changes}}. The career will be marked as custom, and "
             "earn no achievements.",
             {{"count", pack.changes.size()}}));
    };
    if (const std::optional<bool> accepts = askAboutRulePack(mode, ui, pack.name, pack.changes, preface))
      *accepted = *accepts ? std::optional(review) : std::nullopt;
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
