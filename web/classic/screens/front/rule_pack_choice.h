#pragma once

#include "classic/content/pack_review.h"
#include "classic/screens/classic.h"

namespace srps::web::classic {

/// The button that picks a rule pack for a new character, and the preview that comes before accepting one.
class RulePackChoice {
 public:
  /// Empty for the game's own rules.
  std::string json() const;
  /// Why no career can start on that difficulty with the chosen pack; empty if one can.
  std::string problemOn(Difficulty difficulty) const;
  /// "The rule pack suits only Easy and Hard." There must be a pack.
  std::string suitability(const Content& content) const;

  void draw(Classic& mode, Ui& ui, Rect area, Difficulty difficulty) const;

 private:
  /// Of a pack that suits some difficulty. It is shared with the preview.
  std::shared_ptr<std::optional<PackReview>> accepted_ = std::make_shared<std::optional<PackReview>>();
};

}  // namespace srps::web::classic
