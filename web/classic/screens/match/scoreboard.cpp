#include "classic/screens/match/scoreboard.h"

#include "classic/screens/common/words.h"

namespace srps::web::classic {
namespace {

constexpr int scoreWidth = 54;
constexpr int margin = 3;

/// They narrow to bars when a match needs more wins than there is room for.
void drawPips(Painter& paint, Rect row, int won, int needed, Side side) {
  constexpr int fullWidth = 7;
  const int width = std::min((row.w + 1) / needed - 1, fullWidth);
  for (int pip = 0; pip < needed; ++pip) {
    const Rect place = side == Side::Own ? row.cutRight(width, 1) : row.cutLeft(width, 1);
    paint.fill(place.inset(1), pip < won ? colour::gold3 : colour::ink0);
    paint.outline(place, pip < won ? colour::gold4 : colour::slate1,
                  pip < won ? colour::gold1 : colour::slate1);
  }
}

Rect wingOf(Rect row, int centreX, Side side) {
  const Rect plate{centreX - scoreWidth / 2 - margin, row.y, scoreWidth + 2 * margin, row.h};
  return side == Side::Own ? Rect{row.x + margin, row.y, plate.x - row.x - margin, row.h}
                           : Rect{plate.right(), row.y, row.right() - margin - plate.right(), row.h};
}

}  // namespace

Scoreboard::Scoreboard(Ui& ui, const Per<Seat, Persona>& people, Seat own, Rect area, int centreX)
    : people_(people), own_(own) {
  for (const Seat seat : every<Seat>()) {
    const Rect wing = wingOf(area, centreX, seat == own ? Side::Own : Side::Rival);
    hasRowOfNames_ = hasRowOfNames_ || textWidth(ui, Font::Small, people[seat].name) > wing.w;
  }
}

void Scoreboard::draw(Ui& ui, const Ring& ring, const Score& score, MatchFormat format, bool isOver) const {
  drawTable(ui.paint(), ring.table);
  Rect row = ring.table;
  row.cutTop(3);
  Rect names = hasRowOfNames_ ? row.cutBottom(11).inset(margin, 0) : Rect();
  const int ownWidth = textWidth(ui, Font::Small, people_[own_].name);
  const int ownShare =
      (names.w - 4) * ownWidth / (ownWidth + textWidth(ui, Font::Small, people_[opposite(own_)].name));
  for (const Seat seat : {own_, opposite(own_)}) {
    const Side side = seat == own_ ? Side::Own : Side::Rival;
    Rect wing = wingOf(row, ring.middle.x, side);
    TextStyle style{.colour = seat == own_ ? ink::gold : ink::plain};
    if (hasRowOfNames_) {
      style.align = seat == own_ ? Align::Left : Align::Right;
      label(ui, seat == own_ ? names.cutLeft(ownShare, 4) : names, people_[seat].name, style);
    } else {
      style.align = seat == own_ ? Align::Right : Align::Left;
      label(ui, wing.cutTop(12), people_[seat].name, style);
    }
    drawPips(ui.paint(), wing.centred(wing.w, 7), score[seat], format.winsNeeded, side);
  }

  const Rect plate{ring.middle.x - scoreWidth / 2, ring.table.y + 1, scoreWidth, 23};
  const std::string digits = isOver ? finalScoreLine(score, format, own_) : scoreLine(score, own_);
  well(ui.paint(), plate, colour::gold2);
  ui.mirror(tr("Score {score}", {{"score", digits}}), ring.venue);
  label(ui, plate.inset(2, 1), digits, {.font = Font::Display, .align = Align::Centre, .spoken = false});
}

}  // namespace srps::web::classic
