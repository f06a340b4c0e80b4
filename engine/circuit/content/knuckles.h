#pragma once

#include <optional>

#include "circuit/content/vocabulary.h"

// The shape of a hand. Knuckles are numbered a row at a time from the palm, and then up the thumb.
namespace srps::circuit {

enum class Finger : std::uint8_t { Index, Middle, Ring, Little, Thumb };
constexpr auto namesOf(Finger) { return names("index", "middle", "ring", "little", "thumb"); }

inline constexpr int fingerKnuckles = 14;
inline constexpr int knuckleCount = 16;

constexpr bool isOnThumb(int knuckle) { return knuckle >= fingerKnuckles; }

constexpr Finger fingerOf(int knuckle) {
  if (isOnThumb(knuckle)) return Finger::Thumb;
  return static_cast<Finger>(knuckle < 12 ? knuckle % 4 : knuckle - 11);
}

/// From 0, nearest the palm.
constexpr int rowOf(int knuckle) { return isOnThumb(knuckle) ? knuckle - fingerKnuckles : knuckle / 4; }

/// Empty if the finger is not that long.
constexpr std::optional<int> knuckleAt(Finger finger, int row) {
  if (finger == Finger::Thumb) return row < 2 ? std::optional(fingerKnuckles + row) : std::nullopt;
  const int column = static_cast<int>(finger);
  if (row < 3) return row * 4 + column;
  return row == 3 && (finger == Finger::Middle || finger == Finger::Ring) ? std::optional(11 + column)
                                                                          : std::nullopt;
}

/// What two knuckles make, if they touch.
constexpr std::optional<LinkKind> linkBetween(int one, int another) {
  if (isOnThumb(one) != isOnThumb(another)) return std::nullopt;
  const int across = static_cast<int>(fingerOf(one)) - static_cast<int>(fingerOf(another));
  const int up = rowOf(one) - rowOf(another);
  if (one == another || across * across > 1 || up * up > 1) return std::nullopt;
  if (up == 0) return LinkKind::Blend;
  return across == 0 ? LinkKind::Sequence : LinkKind::Bleed;
}

}  // namespace srps::circuit
