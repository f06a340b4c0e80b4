#include "classic/screens/common/people.h"

#include "core/text.h"

namespace srps::web::classic {

void drawPortrait(Ui& ui, Rect area, const std::string& portrait, Side side, Mood mood) {
  std::string_view face = mood == Mood::Happy ? "happy" : "upset";
  if (mood == Mood::Calm) {
    // Offset by who it is, so that a room does not blink in unison.
    const int offset = static_cast<int>(std::hash<std::string>()(portrait) % 29);
    const int tick = ui.clock().tick();
    face = tick > 0 && (tick + offset) % 29 == 0 ? "blink" : "calm";
  }
  constexpr Shades rivalHue{colour::violet0, colour::pink0, colour::red1, colour::red3};
  framedSprite(ui.paint(), area, concat("portrait/", portrait, "/", face),
               side == Side::Own ? shades::blue : rivalHue, side == Side::Rival);
}

void drawCloseUp(Ui& ui, Rect area, const std::string& portrait) {
  Painter& paint = ui.paint();
  const Rect window = area.centred(area.w - 2, std::min(area.h, 26));
  paint.fill(window, colour::ink0);
  paint.clipped(window.inset(1), [&] { paint.sprite(concat("portrait/", portrait, "/calm"), window); });
}

std::string symbolOf(Ui& ui, const std::string& portrait, Throw sign) {
  return concat("symbol/", skinToneOf(ui, portrait), "/", nameOf(sign));
}

void jessieRow(Ui& ui, Rect& flow, Expression expression, std::string_view words) {
  const int wordsHeight = paragraphHeight(ui, Font::Small, words, flow.w - portraitSize - 4);
  Rect row = flow.cutTop(std::max(portraitSize, 11 + wordsHeight));
  framedSprite(ui.paint(), row.cutLeft(portraitSize, 4).cutTop(portraitSize),
               concat("jessie/", nameOf(expression)), shades::cyan);
  label(ui, row.cutTop(11), tr("Jessie"), {Font::Small, ink::gold});
  paragraph(ui, row, words, {Font::Small});
}

void personRow(Ui& ui, Rect& flow, const Persona& person, const std::vector<std::string>& lines, Side side,
               Mood mood) {
  drawPortrait(ui, captionRow(ui, flow, person.name, lines), person.portrait, side, mood);
}

}  // namespace srps::web::classic
