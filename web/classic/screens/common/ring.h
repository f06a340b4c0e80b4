#pragma once

#include "classic/screens/common/chrome.h"
#include "classic/screens/common/people.h"

// Where people stand in a venue: behind a table, which hides the foot of their busts.
namespace srps::web::classic {

struct Ring {
  /// How much of a bust shows above the table.
  static constexpr int bustHeight = bustSize.y - 8;

  /// The two are centred on `arena`, which is a part of `area`, and stand as far apart as it allows.
  Ring(Rect area, Rect arena, int tableHeight);

  Bust bust(Side side, const std::string& portrait, Face face) const;
  /// One person, in the middle.
  Bust soloist(const std::string& portrait, Face face) const;
  /// Where a hand that is at rest has its top left.
  Point handOf(Side side) const;
  Rect headOf(Side side) const;

  Rect venue;  ///< all that is above the table
  Rect table;
  int gap;       ///< from the middle to each bust's frame
  Point middle;  ///< where the hands meet
};

/// The venue, with its sign raised above the heads where there is room and they would hide it.
void drawRingside(Ui& ui, const Ring& ring, int tier, Crowd crowd);

/// The Hall of Fame, which gives up its floor before its sign where `area` is low.
void drawHall(Ui& ui, Rect area, int centreX);

void drawTable(Painter& paint, Rect table);

/// A table with a line of words on its front.
void drawTable(Ui& ui, Rect table, std::string_view words);

}  // namespace srps::web::classic
