#pragma once

#include "circuit/screens/circuit.h"

// A flux check on screen.
namespace srps::web::circuit {

/// What the check needs, and how its dice differ from the usual.
std::string termsText(const FluxCheck& check);

/// The dice of a roll, which tumble and land one by one from when they are first seen.
class DiceTray {
 public:
  /// Draws them at the top of `flow`. Returns whether they have all landed.
  bool draw(Ui& ui, Rect& flow, const FluxRoll& roll);

 private:
  std::optional<double> castAt_;
};

}  // namespace srps::web::circuit
