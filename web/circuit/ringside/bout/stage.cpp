#include "circuit/ringside/bout/stage.h"

#include "circuit/bout/bout.h"
#include "circuit/ringside/common/words.h"
#include "core/text.h"
#include "ui/spectacle.h"

namespace srps::web::circuit {
namespace {

void drawFoe(Ui& ui, std::string_view art, Point feet, const CrewPose& pose, Colour tint, bool isDown) {
  Painter& paint = ui.paint();
  const std::string sprite = concat("foe/", art, pose.isHurt || isDown ? "/hurt" : "");
  const Image& image = paint.art().sprite(sprite);
  const Point at{feet.x - image.width / 2 + pose.jolt.x, feet.y - image.height + pose.jolt.y};
  const int gone = isDown ? pose.fallPercent : 0;
  if (gone == 100) return;
  dim(paint, {feet.x - image.width / 3, feet.y - 2, 2 * image.width / 3, 4}, 110);
  // One that falls comes apart in strips, which fly off to either side.
  constexpr int strip = 4;
  if (gone == 0) paint.sprite(sprite, at, {tint});
  for (int y = 0; y < image.height && gone > 0; y += strip) {
    const int away = (y / strip % 2 == 0 ? 1 : -1) * gone * gone / 120;
    paint.clipped({paint.clip().x, at.y + y, paint.clip().w, strip - gone * strip / 100},
                  [&] { paint.sprite(sprite, Point{at.x + away, at.y}, {tint}); });
  }
}

void drawTag(Ui& ui, const Grip& grip, std::string_view mark, const std::string& word) {
  const int width = textWidth(ui, Font::Small, word) + 14;
  Rect tag{grip.wrist.x - width / 2, std::min(grip.wrist.y - 22, ui.paint().clip().bottom() - 13), width, 12};
  tag.x = std::clamp(tag.x, ui.paint().clip().x, ui.paint().clip().right() - width);
  well(ui.paint(), tag, colour::ink0);
  ui.paint().sprite(mark, tag.cutLeft(12));
  label(ui, tag.moved(0, -1), word, {.font = Font::Small, .spoken = false});
}

void drawHand(const Ringside& mode, Ui& ui, const Marks& marks, BoutView bout, Seat seat, Side side,
              std::optional<Throw> sign, bool isShow) {
  Grip grip = gripOf(mode, ui, marks, bout, seat, side, sign.value_or(Throw::Rock));
  if (!sign) grip.tint = colour::slate0;
  drawGrip(mode, ui, grip);
  if (!sign)
    label(ui, grip.box().inset(0, 20).moved(0, 6), "?",
          {.font = Font::Display, .colour = ink::gold, .align = Align::Centre, .spoken = false});
  if (isShow && pinnedHand(bout, seat) == side) {
    drawTag(ui, grip, "mark/lock", tr("Pinned"));
  } else if (bout.corner(seat).footing.winded == side) {
    drawTag(ui, grip, "mark/winded", tr("Winded"));
  } else if (bout.sourceOf(seat, side) != side) {
    drawTag(ui, grip, "mark/star", tr("Mirrored"));
  }
}

}  // namespace

Grip gripOf(const Ringside& mode, Ui& ui, const Marks& marks, BoutView bout, Seat seat, Side side,
            Throw sign) {
  const Kit& kit = bout.kit(seat);
  const int outwards = side == Side::Left ? -1 : 1;
  Grip grip{&bout.hand(seat, side),
            seat == Seat::Player ? mode.ownHands() : mode.lookOf(bout.lineup, bout.corner(seat).front).hands,
            side, bout.corner(seat).isJoined() ? nameOf(sign) : bout.stance(seat, side, sign).pose};
  grip.idle = idleKnuckles(bout, seat, side, sign);
  if (seat == Seat::Player) {
    grip.wrist = {marks.feet().x + outwards * (bout.corner(seat).isJoined() ? 21 : 40),
                  marks.area.bottom() + marks.drop / 2};
  } else {
    const int bob = std::abs((ui.clock().tick() / 2 + outwards) % 4 - 2);
    grip.wrist = {marks.feet().x + outwards * (kit.isBoss() ? 76 : 66), marks.feet().y + 2 + bob};
  }
  return grip;
}

void drawCrew(const Ringside& mode, Ui& ui, const Marks& marks, BoutView bout, const CrewPose& pose) {
  const std::vector<Kit>& kits = bout.lineup.crews[Seat::Foe];
  const Corner& corner = bout.corner(Seat::Foe);
  for (int index = sizeOf(kits) - 1; index >= corner.front; --index) {
    if (corner.crew[index].hasFallen) continue;
    const int behind = index - corner.front;
    const Point offset = std::array<Point, Tuning::mostInWave>{
        {{0, -(ui.clock().tick() / 4 % 2)}, {24, -16}, {-24, -16}, {44, -30}, {-44, -30}}}[behind];
    drawFoe(ui, mode.lookOf(bout.lineup, index).art, {marks.feet().x + offset.x, marks.feet().y + offset.y},
            behind == 0 ? pose : CrewPose{.fallPercent = pose.fallPercent},
            behind == 0 ? untinted : colour::slate1, corner.crew[index].life == 0);
  }
}

void drawStandoff(const Ringside& mode, Ui& ui, const Marks& marks, const Standoff& standoff) {
  BoutState shown = mode.bout().state;
  for (const Side side : every<Side>()) {
    if (standoff.own[side]) shown.corners[Seat::Player].signs[side] = *standoff.own[side];
  }
  const BoutView bout{mode.bout().lineup, shown};
  drawCrew(mode, ui, marks, bout);
  for (const Side side : every<Side>())
    drawHand(mode, ui, marks, bout, Seat::Foe, side, standoff.theirs[side], standoff.isShow);
  for (const Side side : every<Side>())
    drawHand(mode, ui, marks, bout, Seat::Player, side, standoff.own[side], standoff.isShow);
}

}  // namespace srps::web::circuit
