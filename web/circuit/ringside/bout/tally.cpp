#include "circuit/ringside/bout/action.h"
#include "circuit/ringside/bout/strike.h"
#include "circuit/ringside/common/words.h"
#include "core/text.h"
#include "ui/spectacle.h"

namespace srps::web::circuit {
namespace {

constexpr Point chip{26, 33};

TextStyle centred(Font font, Colour colour) {
  return {.font = font, .colour = colour, .align = Align::Centre, .spoken = false};
}

void drawKept(Ui& ui, Rect area, const Playback& playback, Seat seat) {
  const PlayedRound& round = playback.round();
  const Throw sign = round.bout().corner(seat).signs[round.report.keeps[seat].hand];
  const Shades& hue = seat == Seat::Player ? shades::green : shades::red;
  const bool strikes = playback.outcomeFor(seat) != Outcome::Loss;
  socket(ui.paint(), area, strikes ? hue : shades::grey);
  ui.paint().sprite(concat("sign/", nameOf(sign)), area, {strikes ? untinted : colour::slate1});
}

/// Each ring drops into its place with what it adds. If there are too many, the earliest row gives way.
void drawChips(Ui& ui, Rect area, const Volley& volley, Cue cue) {
  const int count = sparksBy(volley, cue);
  const int columns = std::clamp(sizeOf(volley.sparks), 1, area.w / chip.x);
  const int firstRow = std::max((count + columns - 1) / columns - std::max(area.h / chip.y, 1), 0);
  area = area.centred(columns * chip.x, area.h);
  for (int index = firstRow * columns; index < count; ++index) {
    const Spark& spark = volley.sparks[index];
    const int fall = index + 1 == count ? stillToGo(freshnessOf(volley, cue), 8) : 0;
    Rect place{area.x + index % columns * chip.x, area.y + (index / columns - firstRow) * chip.y - fall,
               chip.x, chip.y};
    const Rect picture = place.cutTop(24);
    if (spark.isPair()) socket(ui.paint(), picture.centred(18, 18), shades::gold);
    ui.paint().sprite(spark.isPair() ? "spark/1" : concat("ring/", spark.art), picture);
    if (spark.amount > 0)
      label(ui, place.inset(-8, 0), concat(spark.amount, spark.isCrit ? "!" : ""),
            centred(Font::Small, spark.isCrit ? colour::pink2 : ink::gold));
  }
}

}  // namespace

void drawTally(Ui& ui, Rect area, const Playback& playback, Cue cue) {
  const Outcome outcome = playback.outcomeFor(Seat::Player);
  const Volley& volley = playback.volleyOf(outcome == Outcome::Loss ? Seat::Foe : Seat::Player);
  const int count = sparksBy(volley, cue);
  Rect head = area.cutTop(32, 2).atMostWide(200);
  drawKept(ui, head.cutLeft(32, 2), playback, Seat::Player);
  drawKept(ui, head.cutRight(32, 2), playback, Seat::Foe);
  if (cue.beat < Beat::Charge) {
    constexpr Per<Outcome, Phrase> words{{msg("loses to"), msg("clashes with"), msg("beats")}};
    label(ui, head, tr(words[outcome]), centred(Font::Heading, ink::gold));
    label(ui, area.cutBottom(12), tr("Tap to skip"), centred(Font::Small, ink::faint));
    return;
  }
  const Point middle = head.cutTop(21).centre();
  drawBigFigure(ui, {middle.x, middle.y - arc(freshnessOf(volley, cue), 3)}, figure(countBy(volley, cue)),
                outcome == Outcome::Loss ? ink::bad : heatOf(count));
  if (count > 0 && cue.beat == Beat::Charge)
    label(ui, head, tr(volley.sparks[count - 1].ability->name), centred(Font::Body, ink::plain));
  drawChips(ui, area, volley, cue);
}

}  // namespace srps::web::circuit
