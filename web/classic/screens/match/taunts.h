#pragma once

#include "classic/screens/match/scene.h"

namespace srps::web::classic {

/// The taunt button, its wheel and what was last said. None of it reaches the rules.
class Taunts {
 public:
  bool isWheelOpen() const { return isOpen_; }
  /// The player's line and the rival's answer, until the match moves on.
  std::vector<std::string> exchange(const Scene& scene) const;

  /// Over the player's face.
  void drawButton(Ui& ui, Rect portrait);
  void drawWheel(Ui& ui, const Scene& scene);

 private:
  bool isOpen_ = false;
  std::optional<Taunt> said_;
  std::size_t saidAfter_ = 0;  // that many events
};

}  // namespace srps::web::classic
