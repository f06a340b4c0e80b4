#include "app/dialogs.h"
#include "circuit/screens/common/chrome.h"
#include "circuit/screens/screens.h"

namespace srps::web::circuit {

Screen rulePackDialog(std::shared_ptr<const CustomRules> rules, ChosenRules chosen) {
  return [rules = std::move(rules), chosen = std::move(chosen)](Circuit& mode, Ui& ui) {
    const RulePack& pack = rules->pack;
    const auto preface = [&](Rect& flow) {
      textRow(
          ui, flow,
          tr("{count, plural, one {# change} other {# changes}}. The run will be marked as custom. It has no "
             "code, and adds nothing to your gallery.",
             {{"count", pack.changes.size()}}));
    };
    if (const std::optional<bool> accepts = askAboutRulePack(mode, ui, pack.name, pack.changes, preface))
      *chosen = *accepts ? rules : nullptr;
  };
}

}  // namespace srps::web::circuit
