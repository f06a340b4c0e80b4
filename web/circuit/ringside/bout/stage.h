#pragma once

#include "circuit/ringside/common/grips.h"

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
Grip gripOf(const Ringside& mode, Ui& ui, const Marks& marks, BoutView bout, Seat seat, Side side,
            Throw sign);

struct CrewPose {
  Point jolt{};
  bool isHurt = false;
  int fallPercent = 0;  ///< of those who have no life left
};
void drawCrew(const Ringside& mode, Ui& ui, const Marks& marks, BoutView bout, const CrewPose& pose = {});

/// The hands while a choice is being made. A sign that is empty is not known yet.
struct Standoff {
  Per<Side, std::optional<Throw>> own;
  Per<Side, std::optional<Throw>> theirs;
  bool isShow = false;

  static Per<Side, std::optional<Throw>> known(Signs signs) {
    return {{signs[Side::Left], signs[Side::Right]}};
  }
};
void drawStandoff(const Ringside& mode, Ui& ui, const Marks& marks, const Standoff& standoff);

}  // namespace srps::web::circuit
