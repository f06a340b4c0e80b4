#pragma once

#include "content/rule_pack.h"
#include "screens/game.h"

namespace srps::web {

/// The button that picks a rule pack for a new character, and the preview that comes before accepting one.
class RulePackChoice {
 public:
  /// Empty for the game's own rules.
  std::string json() const { return *accepted_ ? (*accepted_)->json : ""; }
  void draw(Game& game, Ui& ui, Rect area, Difficulty difficulty) const;

 private:
  std::shared_ptr<std::optional<RulePack>> accepted_ =
      std::make_shared<std::optional<RulePack>>();  // with the preview
};

}  // namespace srps::web
