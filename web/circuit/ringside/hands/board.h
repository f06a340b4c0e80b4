#pragma once

#include "circuit/ringside/common/blurbs.h"

// The open hand and the pouch of the editor: where each place is drawn, and what is on it.
namespace srps::web::circuit {

/// What each sign of one hand strikes and guards for.
struct HandWorth {
  Per<Throw, Estimate> strikes;
  Per<Throw, int> guards;
};
HandWorth worthOfHand(const Ringside& mode, const Hands& hands, Side side);

class Board {
 public:
  /// That its picture takes, with tap targets of this size.
  static Point sizeFor(Ui& ui);

  Board(const Ringside& mode, Ui& ui, Rect hand, Rect pouch, Side side);

  Side side() const { return side_; }
  /// The hand's knuckles, less a thumb that is not in play, and then the pouch's places.
  const std::vector<Place>& places() const { return places_; }
  Rect areaOf(Place place) const;
  std::optional<Place> placeAt(Point point) const;

  /// The hand with its rings and links. Those of the ring that is `held` stand out.
  void draw(const Jewellery& shown, std::optional<Place> held, bool isLifted) const;

 private:
  void drawLinks(const Hands& hands, std::optional<Place> held) const;

  const Ringside& mode_;
  Ui& ui_;
  Rect hand_;
  Rect pouch_;
  Side side_;
  std::vector<Place> places_;
};

}  // namespace srps::web::circuit
