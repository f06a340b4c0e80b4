#include "circuit/ringside/common/grips.h"

#include "core/text.h"

namespace srps::web::circuit {
namespace {

void drawBareHand(Painter& paint, const Grip& grip, std::string_view size) {
  const bool isMirrored = grip.side == Side::Left;
  paint.sprite(concat("grip/", size, grip.look.tone, "/", grip.pose), grip.box(),
               {grip.tint == untinted ? grip.look.tint : grip.tint, isMirrored});
  if (!grip.look.cuff.empty())
    paint.sprite(concat("cuff/", size, grip.look.cuff), grip.box().cutBottom(grip.isLarge ? 30 : 15),
                 {grip.tint, isMirrored});
}

}  // namespace

Rect Grip::box() const {
  const int scale = isLarge ? 2 : 1;
  return {wrist.x - size.x * scale / 2, wrist.y - size.y * scale, size.x * scale, size.y * scale};
}

std::optional<Point> knuckleOn(const Ringside& mode, const Grip& grip, int knuckle) {
  const std::optional<Point> at = mode.poses().knucklesOf(grip.pose)[knuckle];
  if (!at) return std::nullopt;
  const int scale = grip.isLarge ? 2 : 1;
  const int x = grip.side == Side::Left ? Grip::size.x - 1 - at->x : at->x;
  return Point{grip.box().x + x * scale + scale - 1, grip.box().y + at->y * scale + scale - 1};
}

void drawGrip(const Ringside& mode, Ui& ui, const Grip& grip, const std::function<void()>& underLit) {
  Painter& paint = ui.paint();
  const std::string_view size = grip.isLarge ? "large/" : "";
  drawBareHand(paint, grip, size);
  if (grip.rings == nullptr) return;
  for (const bool isLit : {false, true}) {
    if (isLit && underLit) underLit();
    for (int knuckle = 0; knuckle < knuckleCount; ++knuckle) {
      const std::optional<Ring>& ring = (*grip.rings)[knuckle];
      const std::optional<Point> at =
          ring && grip.lit[knuckle] == isLit ? knuckleOn(mode, grip, knuckle) : std::nullopt;
      if (!at) continue;
      const std::string sprite =
          concat("band/", size, mode.rules().content->rings[ring->kind].art, isLit ? "/lit" : "");
      const Image& image = paint.art().sprite(sprite);
      const Colour tint = grip.idle[knuckle] ? colour::slate1 : grip.tint;
      paint.sprite(sprite, Point{at->x - image.width / 2, at->y - image.height / 2},
                   {isLit ? untinted : tint});
    }
  }
}

Knuckles idleKnuckles(BoutView bout, Seat seat, Side side, Throw sign) {
  Knuckles idle;
  for (int knuckle = 0; knuckle < knuckleCount; ++knuckle)
    idle[knuckle] =
        !bout.stance(seat, side, sign).fires[knuckle] || bout.corner(seat).footing.waits[side][knuckle] > 0;
  return idle;
}

const Shades& shadesOf(LinkKind kind) {
  if (kind == LinkKind::Blend) return shades::gold;
  return kind == LinkKind::Sequence ? shades::cyan : shades::violet;
}

}  // namespace srps::web::circuit
