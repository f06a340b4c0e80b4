#include "circuit/ringside/bout/strike.h"

#include "core/text.h"
#include "ui/spectacle.h"

namespace srps::web::circuit {
namespace {

// The sparks go off between these percentages of the charge.
constexpr int firstSpark = 12;
constexpr int lastSpark = 84;

/// A line with a kink that jumps about.
void drawArc(Painter& paint, Point from, Point to, Colour colour, int swing, int thickness) {
  const Point kink{(from.x + to.x) / 2 + (from.y != to.y ? swing : 0),
                   (from.y + to.y) / 2 + (from.y == to.y ? swing : 0)};
  const int back = thickness / 2;
  for (const Point end : {from, to})
    paint.line({end.x - back, end.y - back}, {kink.x - back, kink.y - back}, colour, thickness);
}

/// Those of the newest ring leap, and the others hum.
void drawLinks(const Ringside& mode, Ui& ui, const Grip& grip, const Plan& plan, int newest, int phase) {
  for (const Link& link : plan.links) {
    const std::optional<Point> from = knuckleOn(mode, grip, link.lower);
    const std::optional<Point> to = knuckleOn(mode, grip, link.upper);
    if (!from || !to || !grip.lit[link.upper]) continue;
    const bool leaps = link.upper == newest;
    const int swing = ((phase + link.lower) % 2 == 0 ? 1 : -1) * (grip.isLarge ? 2 : 1) * (leaps ? 3 : 1);
    if (grip.isLarge) drawArc(ui.paint(), *from, *to, shadesOf(link.kind).base, swing, leaps ? 4 : 3);
    drawArc(ui.paint(), *from, *to, leaps ? colour::slate5 : shadesOf(link.kind).light, swing, 1);
  }
}

}  // namespace

int freshnessOf(const Volley& volley, Cue cue) {
  if (cue.beat != Beat::Charge || cue.percent >= lastSpark) return 100;
  return between(cue.percent, firstSpark, lastSpark) * sizeOf(volley.sparks) % 100;
}

int sparksBy(const Volley& volley, Cue cue) {
  const int count = sizeOf(volley.sparks);
  if (cue.beat != Beat::Charge) return cue.beat > Beat::Charge ? count : 0;
  return cue.percent < firstSpark
             ? 0
             : std::min(between(cue.percent, firstSpark, lastSpark) * count / 100 + 1, count);
}

int countBy(const Volley& volley, Cue cue) {
  int count = volley.bare;
  for (int index = 0; index < sparksBy(volley, cue); ++index) count += volley.sparks[index].amount;
  return count;
}

void drawBigFigure(Ui& ui, Point at, std::string_view text, Colour colour) {
  const int width = textWidth(ui, Font::Display, text);
  const Rect clip = ui.paint().clip();
  const int left = std::max(std::min(at.x - width / 2, clip.right() - width - 2), clip.x + 1);
  label(ui, {left, at.y - 9, width, 18}, text, {.font = Font::Display, .colour = colour, .spoken = false});
}

void drawCharging(const Ringside& mode, Ui& ui, Grip grip, const Plan& plan, const Volley& volley, Cue cue) {
  const int count = sparksBy(volley, cue);
  for (int index = 0; index < count; ++index) {
    if (volley.sparks[index].hand == grip.side) grip.lit[volley.sparks[index].knuckle] = true;
  }
  const int freshness = freshnessOf(volley, cue);
  const bool isFlaring = count > 0 && freshness < 100 && volley.sparks[count - 1].hand == grip.side;
  const int newest = isFlaring ? volley.sparks[count - 1].knuckle : noKnuckle;
  drawGrip(mode, ui, grip, [&] { drawLinks(mode, ui, grip, plan, newest, count); });
  if (const std::optional<Point> at = isFlaring ? knuckleOn(mode, grip, newest) : std::nullopt)
    ui.paint().sprite(grip.isLarge ? concat("impact/", 2 + freshness / 34) : concat("spark/", freshness / 25),
                      Rect{at->x, at->y, 0, 0});
}

void drawCloseUp(const Ringside& mode, Ui& ui, Rect area, Grip grip, const Plan& plan, const Volley& volley,
                 Cue cue) {
  const int count = sparksBy(volley, cue);
  // The more that has lit, the more it shakes, and the hotter the light behind it.
  const Point jolt = shake(freshnessOf(volley, cue), count / 5);
  const int lunge = between(cue.percent, 90, 100);
  grip.isLarge = true;
  grip.wrist = {grip.wrist.x + (area.centre().x - grip.wrist.x) * lunge / 200 + jolt.x,
                area.bottom() + 16 + stillToGo(between(cue.percent, 0, firstSpark), 70) - lunge / 7 + jolt.y};
  if (count >= 3) drawRays(ui, area, {grip.wrist.x, grip.wrist.y - 90}, heatOf(count).withAlpha(60));
  drawCharging(mode, ui, grip, plan, volley, cue);
}

Colour heatOf(int sparks) {
  constexpr std::array heats{colour::slate5, colour::cyan3, colour::gold3, colour::orange2, colour::pink2};
  return heats[std::min(sparks / 3, sizeOf(heats) - 1)];
}

}  // namespace srps::web::circuit
