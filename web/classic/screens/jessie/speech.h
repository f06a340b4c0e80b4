#pragma once

#include "classic/career/coach.h"
#include "classic/screens/classic.h"
#include "ui/pager.h"

namespace srps::web::classic {

struct Script {
  std::vector<SpokenBox> boxes;
  bool dismissesItself = false;
  int venue = 0;           ///< 0 to play over whatever has been drawn
  std::string portrait{};  ///< of the player, who stands in the venue
};

/// Jessie's boxes, typed out one at a time. A box lights up what it points at, and keeps clear of it.
class Speech {
 public:
  /// Returns whether it has been heard to its end or skipped. It is then ready for another script.
  bool play(Classic& mode, Ui& ui, const Script& script);

 private:
  DialogueBox pageOf(Ui& ui, const DialogueBox& box, Rect frame);
  bool finish(Ui& ui);

  int box_ = 0;
  Pager pager_;
  std::optional<double> boxStart_;
};

}  // namespace srps::web::classic
