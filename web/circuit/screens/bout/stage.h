#pragma once

#include "circuit/screens/common/grips.h"

// The picture of a bout: the world, the crew and the four hands.
namespace srps::web::circuit {

/// Where things stand in a scene of that size.
struct Marks {
  explicit Marks(Rect scene) : area(scene), drop(std::clamp(196 - scene.h, 0, 24)) {}

  Point feet() const { return {area.centre().x, area.bottom() + drop - 88}; }
  /// What a strike on that seat hits.
  Point heartOf(Seat seat) const { return {area.centre().x, feet().y + (seat == Seat::Foe ? -28 : 46)}; }

  Rect area;
  int drop;  ///< how far a short scene cuts off the floor
};

/// The hand at rest, showing that sign.
Grip gripOf(const Circuit& mode, Ui& ui, const Marks& marks, BoutView bout, Seat seat, Side side, Throw sign);

struct CrewPose {
  Point jolt{};
  bool isHurt = false;
  int fallPercent = 0;  ///< of those who have no life left
};
void drawCrew(Ui& ui, const Marks& marks, BoutView bout, const CrewPose& pose = {});

/// While a choice is being made. At Show the foe's hands give away only the tell.
void drawStandoff(const Circuit& mode, Ui& ui, const Marks& marks, Signs own);

}  // namespace srps::web::circuit
