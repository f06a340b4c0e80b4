#include "classic/screens/common/ring.h"

namespace srps::web::classic {
namespace {

constexpr int widestGap = 55;
/// With less of a gap, two heads hide the ends of a venue's sign.
constexpr int gapForSign = 32;
constexpr int handsAboveTable = 22;

}  // namespace

Ring::Ring(Rect area, Rect arena, int tableHeight)
    : venue(area),
      table(venue.cutBottom(tableHeight)),
      gap(std::clamp(arena.w / 2 - bustSize.x, 5, widestGap)),
      middle{arena.centre().x, table.y - handsAboveTable} {}

Bust Ring::bust(Side side, const std::string& portrait, Face face) const {
  const int x = side == Side::Own ? middle.x - gap - bustSize.x : middle.x + gap;
  return {portrait, {x, table.y - bustHeight}, face, side == Side::Rival};
}

Bust Ring::soloist(const std::string& portrait, Face face) const {
  return {portrait, {middle.x - bustSize.x / 2, table.y - bustHeight}, face};
}

Point Ring::handOf(Side side) const {
  return {side == Side::Own ? middle.x - 3 - handSize.x : middle.x + 3, middle.y - handSize.y / 2};
}

Rect Ring::headOf(Side side) const {
  const Point frame = bust(side, "", Face::Calm).at;
  return {frame.x + 20, frame.y + 12, bustSize.x - 40, 54};
}

void drawRingside(Ui& ui, const Ring& ring, int tier, Crowd crowd) {
  const int raise = ring.gap < gapForSign ? std::clamp(ring.venue.h - Ring::bustHeight - 4, 0, 28) : 0;
  Rect scenery = ring.venue;
  scenery.h += 10 - raise;
  ui.paint().clipped(ring.venue, [&] {
    ui.paint().bands(Rect(ring.venue).cutBottom(18), std::array{colour::ink2, colour::ink1});
    drawVenue(ui, scenery, tier, crowd, ring.middle.x);
  });
}

void drawHall(Ui& ui, Rect area, int centreX) {
  constexpr int heightOfSign = 212;
  ui.paint().clipped(area, [&] {
    backdrop(ui.paint(), "scene/hall", {area.x, area.y, area.w, std::max(area.h, heightOfSign)}, centreX);
  });
}

void drawTable(Painter& paint, Rect table) {
  paint.fill(table.cutTop(1), colour::ink0);
  paint.fill(table.cutTop(1), colour::gold4);
  paint.fill(table.cutTop(1), colour::gold1);
  paint.bands(table, std::array{colour::ink2, colour::ink1});
}

void drawTable(Ui& ui, Rect table, std::string_view words) {
  drawTable(ui.paint(), table);
  label(ui, table.inset(3, 1).moved(0, 1), words, {.colour = ink::gold, .align = Align::Centre});
}

}  // namespace srps::web::classic
