#include "classic/screens/common/people.h"

#include "core/text.h"
#include "classic/screens/common/words.h"

namespace srps::web {

void framedSprite(Painter& paint, Rect area, std::string_view sprite, const Shades& hue, bool mirrored) {
  const Rect box = area.centred(portraitSize, portraitSize);
  paint.bands(box.inset(1), std::array{hue.base, hue.shade, hue.shade, hue.dark});
  paint.sprite(sprite, box, {.mirrored = mirrored});
  paint.outline(box.inset(1), colour::slate5, colour::slate3);
  paint.outline(box, colour::ink0);
}

void drawPortrait(Ui& ui, Rect area, const std::string& portrait, Seat seat, Mood mood) {
  std::string_view face = mood == Mood::Happy ? "happy" : "upset";
  if (mood == Mood::Calm) {
    // Offset by who it is, so that a room does not blink in unison.
    const int offset = static_cast<int>(std::hash<std::string>()(portrait) % 29);
    const int tick = ui.clock().tick();
    face = tick > 0 && (tick + offset) % 29 == 0 ? "blink" : "calm";
  }
  constexpr Shades rivalHue{colour::violet0, colour::pink0, colour::red1, colour::red3};
  framedSprite(ui.paint(), area, concat("portrait/", portrait, "/", face),
               seat == playerSeat ? shades::blue : rivalHue, seat == rivalSeat);
}

void drawCloseUp(Ui& ui, Rect area, const std::string& portrait) {
  Painter& paint = ui.paint();
  const Rect window = area.centred(area.w - 2, std::min(area.h, 26));
  paint.fill(window, colour::ink0);
  paint.clipped(window.inset(1), [&] { paint.sprite(concat("portrait/", portrait, "/calm"), window); });
}

std::string symbolOf(Ui& ui, const std::string& portrait, Throw sign) {
  return concat("symbol/", ui.paint().art().skinTone(portrait), "/", nameOf(sign));
}

void personRow(Ui& ui, Rect& flow, const Persona& person, const std::vector<std::string>& lines, Seat seat,
               Mood mood) {
  Rect row = flow.cutTop(portraitSize, 3);
  drawPortrait(ui, row.cutLeft(portraitSize, 5), person.portrait, seat, mood);
  row = row.centred(row.w, 13 * (sizeOf(lines) + 1));
  label(ui, row.cutTop(13), person.name, {.colour = ink::gold});
  for (const std::string& line : lines) label(ui, row.cutTop(13), line);
}

void careerRow(Ui& ui, Rect& flow, const CareerFile& file) {
  const CareerView career(file.content(), file.career);
  personRow(ui, flow, career.persona(playerId),
            {stageOf(career), ratingLine(career, playerId), rulesOf(file)});
}

std::string ratingLine(const CareerView& career, CompetitorId id) {
  return concat("Elo ", career.elo(id), ", rank ", career.rank(id));
}

}  // namespace srps::web
