#include "ui/roll.h"

#include "core/random_stream.h"
#include "core/text.h"
#include "text/numbers.h"
#include "ui/spectacle.h"

namespace srps::web {
namespace {

constexpr int landsAt = 72;
constexpr int sweeps = 4;

/// Along a bar that is green up to `edge`: well inside the colour of the result.
int landingOf(const Roll& roll, int edge, int width) {
  const int zone = roll.succeeds ? edge : width - edge;
  return (roll.succeeds ? 0 : edge) + zone / 4 + RandomStream(roll.serial).below(std::max(zone / 2, 1));
}

}  // namespace

void drawRoll(Ui& ui, Rect area, const Roll& roll, int percent) {
  Painter& paint = ui.paint();
  const bool hasLanded = percent >= landsAt;
  Rect inside = panel(paint, area, hasLanded && !roll.succeeds ? Trim::Alert : Trim::Gold).inset(0, -2);
  Rect heading = inside.cutTop(13, 4);
  const std::string odds = tr(percentage(roll.chance));
  label(ui, heading.cutRight(textWidth(ui, Font::Heading, odds), 4), odds, {Font::Heading, ink::good});
  label(ui, heading, roll.title);

  const Rect track = inside.cutTop(12, 2);
  well(paint, track, colour::ink0);
  const Rect bar = track.inset(1);
  const int edge = bar.w * roll.chance / 100;
  paint.bands({bar.x, bar.y, edge, bar.h}, std::array{colour::green3, colour::green2});
  paint.fill({bar.x + edge, bar.y, bar.w - edge, bar.h}, colour::red2);
  paint.checker({bar.x + edge, bar.y, bar.w - edge, bar.h}, colour::red0);

  const int journey = sweeps * bar.w + landingOf(roll, edge, bar.w);
  const int travelled = journey - stillToGo(between(percent, 0, landsAt), journey);
  const int x = bar.x + (travelled / bar.w % 2 == 0 ? travelled % bar.w : bar.w - 1 - travelled % bar.w);
  paint.fill({x - 1, track.y - 1, 3, track.h + 2}, colour::ink0);
  paint.fill({x, track.y - 1, 1, track.h + 2}, colour::slate5);
  for (int row = 0; row < 3; ++row)
    paint.fill({x - 3 + row, track.y - 4 + row, 7 - 2 * row, 1}, colour::slate5);

  const std::string moment = concat("roll ", roll.serial, " ");
  if (!hasLanded) {
    ui.speaker().playOnce(concat(moment, travelled / 30), "roll-tick");
    return;
  }
  ui.speaker().playOnce(moment, roll.succeeds ? "roll-won" : "roll-lost");
  label(ui, inside, roll.succeeds ? tr("It holds!") : tr("It fails!"),
        {Font::Heading, roll.succeeds ? ink::good : ink::bad, Align::Centre});
}

}  // namespace srps::web
