#pragma once

#include <climits>
#include <cstdint>

#include "platform/language.h"
#include "ui/ui.h"

namespace srps::web {

enum class Align : std::uint8_t { Left, Centre, Right };

namespace ink {
inline constexpr Colour plain = colour::slate5;
inline constexpr Colour quiet = colour::blue5;
inline constexpr Colour faint = colour::slate2;
inline constexpr Colour gold = colour::gold3;
inline constexpr Colour good = colour::green3;
inline constexpr Colour bad = colour::pink3;
}  // namespace ink

struct TextStyle {
  Font font = Font::Body;
  Colour colour = ink::plain;
  Align align = Align::Left;
  Colour shadow = colour::ink0;
  bool spoken = true;  ///< false where a control's label or another line already says it
};

/// Centred vertically. If it must, it takes a smaller font, then more lines where they fit, and as a last
/// resort ends in an ellipsis.
void label(Ui& ui, Rect area, std::string_view text, TextStyle style = {});

/// Wrapped from the top, in the small font if it is too tall. Only the first `bytesShown` are drawn, for
/// typing.
void paragraph(Ui& ui, Rect area, std::string_view text, TextStyle style = {}, int bytesShown = INT_MAX);

int paragraphHeight(Ui& ui, Font font, std::string_view text, int width);
int textWidth(Ui& ui, Font font, std::string_view text);

}  // namespace srps::web
