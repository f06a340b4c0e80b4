#pragma once

#include "circuit/ringside/hands/board.h"

namespace srps::web::circuit {

/// The screen on which rings are arranged. A tap picks one up, and a tap on an empty place puts it down. So
/// does a drag. A mode adds whatever else can be done to a ring.
class HandEditor {
 public:
  /// A new ring, the last in the pouch, starts in hand over the hand that has fewer.
  HandEditor(Ringside& mode, bool hasNewRing) : mode_(mode), hasNewRing_(hasNewRing) {}
  HandEditor(const HandEditor&) = default;
  virtual ~HandEditor() = default;

  void draw(Ui& ui);

 protected:
  /// Whether that place is a way forward. `isOpen` if the ring in hand could be put there.
  virtual bool isChoice(Place place, bool isOpen) const;
  virtual bool canImprove(Place) const { return false; }
  /// The one that its card looks ahead to, if it is higher.
  virtual int nextLevelOf(const Ring& ring) const { return ring.level; }
  virtual void tap(Ui& ui, Place place);
  virtual App::Screen radarDialog() const;
  virtual App::Screen dialogOfSign(Side side, Throw sign) const;
  virtual void drawBesidePouch(Ui&, Rect) const {}
  virtual void drawInfo(Ui& ui, Rect& flow);
  virtual void drawActions(Ui& ui, Rect row);

  const std::optional<Place>& held() const { return held_; }
  /// After the pass, and after whatever has been played.
  void letGo(Ui& ui);
  /// Of the ring in hand, or else how to pick one up.
  void infoRows(Ui& ui, Rect& card) const;
  void swapButton(Ui& ui, Rect area);
  void doneButton(Ui& ui, Rect area) const;

 private:
  void takeNewRing();
  std::optional<Jewellery> outcomeOf(Place& to) const;
  void hold(Ui& ui, std::optional<Place> place);
  void drop(Ui& ui, Place to);
  void followDrag(Ui& ui, const Board& board);
  void drawBar(Ui& ui, Rect bar);
  void drawPlaces(Ui& ui, const Board& board);
  void drawPlace(Ui& ui, const Board& board, Place place, const HandWorth& now);

  Ringside& mode_;
  bool hasNewRing_;
  int tab_ = 0;
  std::optional<Place> held_;
  std::optional<Place> aim_;  // where the held ring is being offered
  bool isDragging_ = false;
  bool isSwapping_ = false;
  bool hasChoice_ = false;  // in this pass, some place is the way forward
};

}  // namespace srps::web::circuit
