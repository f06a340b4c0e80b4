#include "circuit/ringside/hands/board.h"

#include "circuit/ringside/common/grips.h"
#include "core/text.h"

namespace srps::web::circuit {
namespace {

constexpr int usualPitch = 30;
constexpr int pictureWidth = 160;

int pitchOf(Ui& ui) { return ui.tap() <= usualPitch ? usualPitch : 45; }

}  // namespace

HandWorth worthOfHand(const Ringside& mode, const Hands& hands, Side side) {
  const Sparring sparring = mode.sparring(hands);
  HandWorth worth;
  for (const Throw sign : every<Throw>()) {
    worth.strikes[sign] = strikeOf(sparring.view(), Seat::Player, side, sign);
    worth.guards[sign] = guardOf(sparring.view(), Seat::Player, side, sign);
  }
  return worth;
}

Point Board::sizeFor(Ui& ui) {
  return {pictureWidth * pitchOf(ui) / usualPitch, 146 * pitchOf(ui) / usualPitch};
}

Board::Board(const Ringside& mode, Ui& ui, Rect hand, Rect pouch, Side side)
    : mode_(mode), ui_(ui), hand_(hand), pouch_(pouch), side_(side) {
  const bool hasThumbs = mode.rules().features[Feature::Thumbs];
  for (int knuckle = 0; knuckle < (hasThumbs ? knuckleCount : fingerKnuckles); ++knuckle)
    places_.push_back({side, knuckle});
  for (int index = 0; index < mode.rules().content->tuning.pouch; ++index)
    places_.push_back({std::nullopt, index});
}

Rect Board::areaOf(Place place) const {
  if (!place.side) return {pouch_.x + place.index * pouch_.h, pouch_.y, pouch_.h, pouch_.h};
  const int pitch = pitchOf(ui_);
  const Point at = *mode_.poses().knucklesOf("big")[place.index];
  const int x = side_ == Side::Left ? pictureWidth - at.x : at.x;
  return {hand_.x + (x - usualPitch / 2) * pitch / usualPitch,
          hand_.y + (at.y - usualPitch / 2) * pitch / usualPitch, pitch, pitch};
}

std::optional<Place> Board::placeAt(Point point) const {
  const auto found =
      std::ranges::find_if(places_, [&](Place place) { return areaOf(place).contains(point); });
  return found != places_.end() ? std::optional(*found) : std::nullopt;
}

void Board::drawLinks(const Hands& hands, std::optional<Place> held) const {
  for (const Link& link : linksOf(mode_.rules(), hands, side_, mode_.stances())) {
    const bool isOwn = held == Place{side_, link.lower} || held == Place{side_, link.upper};
    // A full hand has too many bleeds to show them all.
    if (link.kind == LinkKind::Bleed && !isOwn) continue;
    const Point from = areaOf({side_, link.lower}).centre();
    const Point to = areaOf({side_, link.upper}).centre();
    ui_.paint().line({from.x - 2, from.y - 2}, {to.x - 2, to.y - 2}, colour::ink0, 4);
    ui_.paint().line({from.x - 1, from.y - 1}, {to.x - 1, to.y - 1},
                     isOwn ? shadesOf(link.kind).light : shadesOf(link.kind).base, 2);
  }
}

void Board::draw(const Jewellery& shown, std::optional<Place> held, bool isLifted) const {
  Painter& paint = ui_.paint();
  paint.clipped(hand_, [&] {
    paint.sprite(concat("bighand/", pitchOf(ui_) > usualPitch ? "wide/" : "", mode_.ownHands().tone),
                 Point{hand_.x, hand_.y}, {mode_.ownHands().tint, side_ == Side::Left});
  });
  drawLinks(shown.hands, held);
  for (const Place place : places_) {
    const Rect area = areaOf(place);
    const Ring* ring = shown.at(place);
    if (!place.side) well(paint, area);
    if (!place.side && ring == nullptr) paint.sprite("menu/pouch", area, {colour::slate0});
    if (place == held) socket(paint, area.centred(32, 32), shades::gold);
    if (ring != nullptr)
      drawRing(ui_, area, *mode_.rules().content, *ring,
               isLifted && place == held ? colour::slate0 : untinted);
  }
}

}  // namespace srps::web::circuit
