#pragma once

#include <cstdint>

#include "classic/screens/game.h"
#include "ui/cards.h"

namespace srps::web {

enum class Mood : std::uint8_t { Calm, Happy, Upset };

inline constexpr int portraitSize = 52;

constexpr Mood moodAfter(Outcome outcome) {
  if (outcome == Outcome::Tie) return Mood::Calm;
  return outcome == Outcome::Win ? Mood::Happy : Mood::Upset;
}

/// A sprite in a portrait box, centred in `area`.
void framedSprite(Painter& paint, Rect area, std::string_view sprite, const Shades& hue,
                  bool mirrored = false);

/// The player's box is blue; a rival's is red and faces left. A calm face blinks now and then.
void drawPortrait(Ui& ui, Rect area, const std::string& portrait, Seat seat = playerSeat,
                  Mood mood = Mood::Calm);

/// As much of the middle of a face as fits a row of a list.
void drawCloseUp(Ui& ui, Rect area, const std::string& portrait);

/// The 24-pixel hand, in the skin tone of a portrait.
std::string symbolOf(Ui& ui, const std::string& portrait, Throw sign);

/// A portrait with a name and up to three lines beside it.
void personRow(Ui& ui, Rect& flow, const Persona& person, const std::vector<std::string>& lines,
               Seat seat = playerSeat, Mood mood = Mood::Calm);

/// A saved career: who, how far on, and under which rules.
void careerRow(Ui& ui, Rect& flow, const CareerFile& file);

/// "Elo 1048, rank 81"
std::string ratingLine(const CareerView& career, CompetitorId id);

}  // namespace srps::web
