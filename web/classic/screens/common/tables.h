#pragma once

#include "classic/screens/classic.h"

namespace srps::web::classic {

inline constexpr int tableRowHeight = 14;

/// A rank, a name and a number. The player's row is marked.
void tableRow(Ui& ui, Rect row, const CareerView& career, const TableRow& entry, bool showsCity = false);

/// The world ranking and the Hall of Fame standing under two tabs, each opening at the player's row.
class Leaderboards {
 public:
  void draw(Ui& ui, Rect area, const CareerView& career);

 private:
  int tab_ = 0;
};

}  // namespace srps::web::classic
