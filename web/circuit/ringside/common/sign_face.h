#pragma once

#include "core/throw.h"
#include "ui/text.h"

namespace srps::web::circuit {

struct SignFace {
  Throw sign = Throw::Rock;
  std::string strike;

  std::string guard{};
};

/// The sign, with what it strikes for over what it guards, if anything.
void drawSignFace(Ui& ui, Rect area, const SignFace& face, TextStyle style);

}  // namespace srps::web::circuit
