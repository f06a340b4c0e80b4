#pragma once

#include "classic/screens/common/ring.h"

namespace srps::web::classic {

/// The front of the table: both names, the rounds won and the score. It refers to the people.
class Scoreboard {
 public:
  /// For a table as wide as `area`, with the score at `centreX`.
  Scoreboard(Ui& ui, const Per<Seat, Persona>& people, Seat own, Rect area, int centreX);

  /// Names that do not fit beside the score take a row of their own.
  int height() const { return hasRowOfNames_ ? 35 : 24; }
  void draw(Ui& ui, const Ring& ring, const Score& score, MatchFormat format, bool isOver) const;

 private:
  const Per<Seat, Persona>& people_;
  Seat own_;
  bool hasRowOfNames_ = false;
};

}  // namespace srps::web::classic
