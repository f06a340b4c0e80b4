#include "circuit/screens/common/grips.h"

#include "core/text.h"

namespace srps::web::circuit {
namespace {

/// With the player's gloves and cuffs.
void drawBareHand(const Circuit& mode, Painter& paint, const Grip& grip, std::string_view size) {
  const bool isOwn = grip.tone == mode.skin();
  const bool isMirrored = grip.side == Side::Left;
  paint.sprite(concat("grip/", size, grip.tone, "/", grip.pose), grip.box(),
               {isOwn && grip.tint == untinted ? mode.skinTint() : grip.tint, isMirrored});
  if (const std::optional<int> cuff = mode.profile().garb[Garment::Cuff]; cuff && isOwn)
    paint.sprite(concat("cuff/", size, mode.standard().wardrobe[*cuff].id),
                 grip.box().cutBottom(grip.isLarge ? 30 : 15), {grip.tint, isMirrored});
}

}  // namespace

Rect Grip::box() const {
  const int scale = isLarge ? 2 : 1;
  return {wrist.x - size.x * scale / 2, wrist.y - size.y * scale, size.x * scale, size.y * scale};
}

std::optional<Point> knuckleOn(const Circuit& mode, const Grip& grip, int knuckle) {
  const std::optional<Point> at = mode.knucklesOf(grip.pose)[knuckle];
  if (!at) return std::nullopt;
  const int scale = grip.isLarge ? 2 : 1;
  const int x = grip.side == Side::Left ? Grip::size.x - 1 - at->x : at->x;
  return Point{grip.box().x + x * scale + scale - 1, grip.box().y + at->y * scale + scale - 1};
}

void drawGrip(const Circuit& mode, Ui& ui, const Grip& grip, const std::function<void()>& underLit) {
  Painter& paint = ui.paint();
  const std::string_view size = grip.isLarge ? "large/" : "";
  drawBareHand(mode, paint, grip, size);
  if (grip.rings == nullptr) return;
  for (const bool isLit : {false, true}) {
    if (isLit && underLit) underLit();
    for (int knuckle = 0; knuckle < knuckleCount; ++knuckle) {
      const std::optional<Ring>& ring = (*grip.rings)[knuckle];
      const std::optional<Point> at =
          ring && grip.lit[knuckle] == isLit ? knuckleOn(mode, grip, knuckle) : std::nullopt;
      if (!at) continue;
      const std::string sprite =
          concat("band/", size, mode.content().rings[ring->kind].art, isLit ? "/lit" : "");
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
