#pragma once

#include <cstdint>

#include "app/busts.h"
#include "app/portraits.h"
#include "classic/records/captions.h"
#include "classic/screens/classic.h"
#include "ui/cards.h"

namespace srps::web::classic {

enum class Mood : std::uint8_t { Calm, Happy, Upset };

/// Whose something is, to the one who is looking.
enum class Side : std::uint8_t { Own, Rival };

/// The player's box is blue; a rival's is red and faces left. A calm face blinks now and then.
void drawPortrait(Ui& ui, Rect area, const std::string& portrait, Side side = Side::Own,
                  Mood mood = Mood::Calm);

/// As much of the middle of a face as fits a row of a list.
void drawCloseUp(Ui& ui, Rect area, const std::string& portrait);

/// The 24-pixel hand, in the skin tone of a portrait.
std::string symbolOf(Ui& ui, const std::string& portrait, Throw sign);

/// A small Jessie, with what she has to say beside her.
void jessieRow(Ui& ui, Rect& flow, Expression expression, std::string_view words);

/// A portrait with a name and up to three lines beside it.
void personRow(Ui& ui, Rect& flow, const Persona& person, const std::vector<std::string>& lines,
               Side side = Side::Own, Mood mood = Mood::Calm);

}  // namespace srps::web::classic
