#include "circuit/hands/hands.h"

#include <utility>

namespace srps::circuit {
namespace {

/// The finger's knuckle that was filled last, by their order.
int highestOn(const Hand& hand) {
  int knuckle = fingerKnuckles - 1;
  while (knuckle > 0 && !hand[knuckle]) --knuckle;
  return knuckle;
}

/// An empty knuckle in a row below that of some ring.
std::optional<int> gapIn(const Hand& hand) {
  const int topRow = rowOf(highestOn(hand));
  for (int knuckle = 0; rowOf(knuckle) < topRow; ++knuckle) {
    if (!hand[knuckle]) return knuckle;
  }
  return std::nullopt;
}

void slideDown(Hand& hand, int emptied) {
  if (isOnThumb(emptied)) return;
  while (const std::optional<int> above = knuckleAt(fingerOf(emptied), rowOf(emptied) + 1)) {
    std::swap(hand[emptied], hand[*above]);
    emptied = *above;
  }
}

void fillGaps(Hand& hand) {
  while (const std::optional<int> gap = gapIn(hand)) std::swap(hand[*gap], hand[highestOn(hand)]);
}

int lowestEmptyUnder(const Hand& hand, int knuckle) {
  if (isOnThumb(knuckle)) return knuckle;
  int row = 0;
  while (hand[*knuckleAt(fingerOf(knuckle), row)]) ++row;
  return *knuckleAt(fingerOf(knuckle), row);
}

Verdict checkFit(const Content& content, const Ring& ring, Place place) {
  const bool isThumbRing = content.rings[ring.kind].isForThumb();
  if (!place.side || isOnThumb(place.index) == isThumbRing) return std::nullopt;
  return Refusal{isThumbRing ? msg("A thumb ring goes only on a thumb.")
                             : msg("A thumb takes only thumb rings.")};
}

Verdict dropOnFinger(Jewellery& jewellery, Place from, Place& to) {
  Jewellery moved = jewellery;
  const Ring ring = takeFrom(moved, from);
  Hand& hand = moved.hands[*to.side];
  if (hand[to.index]) return Refusal{msg("Fill the row below first.")};
  const int knuckle = lowestEmptyUnder(hand, to.index);
  hand[knuckle] = ring;
  if (gapIn(hand)) return Refusal{msg("Fill the row below first.")};
  jewellery = std::move(moved);
  to.index = knuckle;
  return std::nullopt;
}

}  // namespace

const Ring* Jewellery::at(Place place) const {
  if (place.index < 0 || place.index >= (place.side ? knuckleCount : sizeOf(pouch))) return nullptr;
  if (!place.side) return &pouch[place.index];
  const std::optional<Ring>& worn = hands[*place.side][place.index];
  return worn ? &*worn : nullptr;
}

Ring* Jewellery::at(Place place) { return const_cast<Ring*>(std::as_const(*this).at(place)); }

std::vector<Place> Jewellery::places() const {
  std::vector<Place> found;
  for (const Side side : every<Side>()) {
    for (int knuckle = 0; knuckle < knuckleCount; ++knuckle) {
      if (hands[side][knuckle]) found.push_back({side, knuckle});
    }
  }
  for (int index = 0; index < sizeOf(pouch); ++index) found.push_back({std::nullopt, index});
  return found;
}

Hands handsOf(const Content& content, const Layout& layout, int level, const Features& features) {
  Hands hands;
  for (const Side side : every<Side>()) {
    for (int knuckle = 0; knuckle < sizeOf(layout[side]); ++knuckle) {
      const std::optional<int> kind = layout[side][knuckle];
      if (kind && content.rings[*kind].isOfUse(features)) hands[side][knuckle] = Ring{*kind, level};
    }
    fillGaps(hands[side]);
  }
  return hands;
}

bool isWellWorn(const Content& content, const Hand& hand) {
  for (int knuckle = 0; knuckle < knuckleCount; ++knuckle) {
    if (hand[knuckle] && checkFit(content, *hand[knuckle], {Side::Left, knuckle})) return false;
  }
  return !gapIn(hand);
}

const Union* fusionOf(const Content& content, const Ring& ring) {
  return ring.second ? unionOf(content.fusions, ring.kind, *ring.second) : nullptr;
}

Ring fused(const Ring& one, const Ring& another) {
  return {one.kind, (one.level + another.level + 1) / 2, one.gild ? one.gild : another.gild, another.kind};
}

void fuse(Jewellery& jewellery, Place kept, Place taken) {
  *jewellery.at(kept) = fused(*jewellery.at(kept), *jewellery.at(taken));
  takeFrom(jewellery, taken);
}

Ring takeFrom(Jewellery& jewellery, Place place) {
  const Ring ring = *jewellery.at(place);
  if (place.side) {
    Hand& hand = jewellery.hands[*place.side];
    hand[place.index].reset();
    slideDown(hand, place.index);
    fillGaps(hand);
  } else {
    jewellery.pouch.erase(jewellery.pouch.begin() + place.index);
  }
  return ring;
}

Verdict moveRing(const Content& content, Jewellery& jewellery, Place from, Place& to) {
  Ring* ring = jewellery.at(from);
  if (ring == nullptr) return Refusal{msg("There is no ring there.")};
  if (from == to || to.index < 0 || to.index >= knuckleCount) return Refusal{msg("It cannot go there.")};
  if (const Verdict refused = checkFit(content, *ring, to)) return refused;
  if (Ring* displaced = jewellery.at(to)) {
    if (const Verdict refused = checkFit(content, *displaced, from)) return refused;
    std::swap(*ring, *displaced);
    return std::nullopt;
  }
  if (to.side) return dropOnFinger(jewellery, from, to);
  if (from.side && sizeOf(jewellery.pouch) >= content.tuning.pouch) return Refusal{msg("The pouch is full.")};
  const Ring spare = takeFrom(jewellery, from);
  to.index = sizeOf(jewellery.pouch);
  jewellery.pouch.push_back(spare);
  return std::nullopt;
}

}  // namespace srps::circuit
