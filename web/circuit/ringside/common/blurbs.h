#pragma once

#include "circuit/ringside/common/chrome.h"

namespace srps::web::circuit {

/// A picture beside a heading and some lines.
struct Blurb {
  std::string sprite;
  std::string heading;
  std::string text;
  std::string note{};  ///< in small type
  int level = 0;       ///< of a ring, shown on its picture
  bool isAdvised = false;
};
Blurb blurbOf(const Content& content, const Ring& ring, const Features& features);
/// The same, with a warning if the player's relics silence it.
Blurb blurbOfOwn(const Ringside& mode, const Ring& ring);
Blurb blurbOf(const Perk& relic);
/// With their skill at that level.
Blurb blurbOf(const Content& content, const Mate& mate, int level);
void blurbRow(Ui& ui, Rect& flow, const Blurb& blurb);
/// As a button as tall as it needs to be, whose label it gives. `price` is in white gems.
bool blurbButton(Ui& ui, Rect& flow, Control spec, const Blurb& blurb, int price = 0);

/// Its 24-pixel picture in the middle of `area`, with its level and gilding.
void drawRing(Ui& ui, Rect area, const Content& content, const Ring& ring, Colour tint = untinted);

}  // namespace srps::web::circuit
