#pragma once

#include <bitset>

#include "circuit/ringside/ringside.h"
#include "ui/frames.h"

// A hand in one of its three poses, with its rings on.
namespace srps::web::circuit {

using Knuckles = std::bitset<knuckleCount>;

struct Grip {
  static constexpr Point size{56, 72};

  const Hand* rings = nullptr;
  HandLook look;
  Side side = Side::Left;
  std::string_view pose;
  Point wrist{};  ///< the middle of its bottom edge
  Knuckles lit{};
  Knuckles idle{};  ///< those that would not fire
  Colour tint = untinted;
  bool isLarge = false;  ///< twice the size, which only a skin tone has

  Rect box() const;
};

/// `underLit` is drawn over the hand, but under the rings that are lit.
void drawGrip(const Ringside& mode, Ui& ui, const Grip& grip, const std::function<void()>& underLit = {});
/// Empty where the pose hides it.
std::optional<Point> knuckleOn(const Ringside& mode, const Grip& grip, int knuckle);

/// The rings that the stance does not fire, and those that are waiting.
Knuckles idleKnuckles(BoutView bout, Seat seat, Side side, Throw sign);

const Shades& shadesOf(LinkKind kind);

}  // namespace srps::web::circuit
