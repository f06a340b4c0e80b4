#include "ui/spectacle.h"

#include "core/lists.h"
#include "core/random_stream.h"

namespace srps::web {
namespace {

constexpr std::array partyColours{colour::gold3,  colour::pink2,  colour::cyan3,
                                  colour::green3, colour::slate5, colour::orange2};
constexpr int headlineHeight = 22;
constexpr int detailHeight = 11;

/// Slanted edges are drawn in steps of this many rows.
constexpr int step = 4;

}  // namespace

Point shake(int percent, int strength) {
  if (percent <= 0 || percent >= 100) return {};
  const int size = (strength * (100 - percent) + 99) / 100;
  return {percent / 12 % 2 == 0 ? size : -size, percent / 20 % 2 == 0 ? -size / 2 : size / 2};
}

void drawFlash(Painter& paint, Rect area, int percent, Colour colour) {
  if (percent > 0 && percent < 100)
    paint.fill(area, colour.withAlpha(static_cast<std::uint8_t>(180 - percent / 20 * 38)));
}

void drawSpotlights(Painter& paint, Rect area, std::span<const Rect> pools, std::uint8_t darkness) {
  dim(paint, area, darkness);
  paint.clipped(area, [&] {
    for (const Rect pool : pools) {
      const int height = std::max(pool.bottom() - area.y, 1);
      const int source = pool.centre().x + (pool.centre().x - area.centre().x) / 3;
      for (int y = 0; y < height; y += step) {
        const int width = 10 + (pool.w + 10) * y / height;
        const int centre = source + (pool.centre().x - source) * y / height;
        paint.fill({centre - width / 2, area.y + y, width, step}, colour::gold4.withAlpha(26));
        paint.fill({centre - width / 3, area.y + y, 2 * width / 3, step}, colour::gold4.withAlpha(26));
      }
    }
  });
}

void drawClash(Ui& ui, Rect area, Point middle, const Shades& left, const Shades& right) {
  Painter& paint = ui.paint();
  const int tick = ui.clock().tick();
  RandomStream streaks(7);
  paint.clipped(area, [&] {
    for (int y = area.y; y < area.bottom(); y += step) {
      const int seam = middle.x + (middle.y - y) / step;
      const bool isLit = std::abs(y - middle.y) < area.h / 3;
      const Rect leftRow{area.x, y, seam - area.x, step};
      const Rect rightRow{seam, y, area.right() - seam, step};
      paint.fill(leftRow, isLit ? left.shade : left.dark);
      paint.fill(rightRow, isLit ? right.shade : right.dark);
      const int length = 12 + streaks.below(40);
      const int start = streaks.below(area.w);
      const int x = (start + tick * (9 + streaks.below(9))) % (area.w + length) - length;
      paint.fill(Rect{area.x + x, y + 1, length, 1}.clippedTo(leftRow), left.base);
      paint.fill(Rect{area.right() - x - length, y + 2, length, 1}.clippedTo(rightRow), right.base);
      paint.fill({seam - 3, y, 6, step}, colour::gold3);
      paint.fill({seam - 1, y, 2, step}, colour::slate5);
    }
  });
}

void drawRays(Ui& ui, Rect area, Point centre, Colour colour) {
  constexpr int rays = 12;
  constexpr float sector = 6.2832F / rays;
  const float turned = static_cast<float>(ui.clock().tick() % 16) * sector / 16;
  ui.paint().clipped(area, [&] {
    for (int y = area.y; y < area.bottom(); y += 2) {
      const float rise = static_cast<float>(y - centre.y) + 0.5F;
      const auto crossing = [&](float angle) {
        // An edge that points away from this row meets it only at infinity.
        const float reach = std::sin(angle) * rise > 0 ? rise / std::tan(angle) : std::cos(angle) * 1e4F;
        return centre.x + static_cast<int>(std::clamp(reach, -1e3F, 1e3F));
      };
      for (int ray = 0; ray < rays; ++ray) {
        const float from = turned + static_cast<float>(ray) * sector;
        const float to = from + sector / 2;
        if (std::sin(from) * rise <= 0 && std::sin(to) * rise <= 0) continue;
        const int left = std::min(crossing(from), crossing(to));
        ui.paint().fill({left, y, std::max(crossing(from), crossing(to)) - left, 2}, colour);
      }
    }
  });
}

void drawConfetti(Ui& ui, Rect area, int density) {
  const int tick = ui.clock().tick();
  RandomStream scatter(1);
  for (int left = area.w * area.h * density / 10'000; left > 0; --left) {
    const int phase = scatter.below(64) + tick;
    const int x = scatter.below(area.w) + std::abs(phase % 8 - 4);
    const int start = scatter.below(area.h);
    const int y = (start + tick * (3 + scatter.below(4))) % area.h;
    ui.paint().fill({area.x + x, area.y + y, 2 + phase % 2, 3 - phase % 2}, scatter.pickFrom(partyColours));
  }
}

void drawFireworks(Ui& ui, Rect sky, int rockets) {
  constexpr int life = 8;
  constexpr std::array<Point, 3> spokes{{{10, 0}, {9, 5}, {5, 9}}};
  for (int rocket = 0; rocket < rockets; ++rocket) {
    const int clock = ui.clock().tick() + rocket * 3 + 3;
    RandomStream burst(clock / life * rockets + rocket);
    const Point centre{sky.x + burst.below(sky.w), sky.y + burst.below(sky.h)};
    const Colour colour = burst.pickFrom(partyColours);
    for (const int radius : {3 * (clock % life) + 4, 2 * (clock % life) + 2}) {
      for (Point spoke : spokes) {
        for (int turn = 0; turn < 4; ++turn, spoke = {-spoke.y, spoke.x})
          ui.paint().fill({centre.x + spoke.x * radius / 10, centre.y + spoke.y * radius / 10, 2, 2}, colour);
      }
    }
  }
}

void drawFlashbulbs(Ui& ui, Rect crowd, int count) {
  if (ui.clock().reducedMotion()) return;
  RandomStream spots(ui.clock().tick() / 3);
  for (int bulb = 0; bulb < count; ++bulb) {
    const Point at{crowd.x + spots.below(crowd.w), crowd.y + spots.below(crowd.h)};
    ui.paint().fill({at.x - 2, at.y, 5, 1}, colour::blue5);
    ui.paint().fill({at.x, at.y - 2, 1, 5}, colour::blue5);
    ui.paint().fill({at.x - 1, at.y - 1, 3, 3}, colour::slate5);
  }
}

int heightOf(const Banner& banner) { return headlineHeight + 6 + (banner.detail.empty() ? 0 : detailHeight); }

void drawBanner(Ui& ui, Rect area, const Banner& banner, int percent) {
  const Rect band = area.cutTop(heightOf(banner));
  const Rect open = band.centred(band.w, band.h - stillToGo(between(percent, 0, 50), band.h));
  Painter& paint = ui.paint();
  paint.fill(open, colour::ink0);
  paint.fill(open.inset(0, 1), banner.lettering);
  paint.bands(open.inset(0, 2), std::array{banner.hue.shade, banner.hue.dark});
  paint.clipped(open, [&] {
    Rect words = band.inset(3);
    const int away = stillToGo(percent, band.w);
    label(ui, words.cutTop(headlineHeight).moved(-away, 0), banner.headline,
          {Font::Display, banner.lettering, Align::Centre});
    label(ui, words.moved(away, 0), banner.detail, {Font::Small, ink::plain, Align::Centre});
  });
}

void drawStamp(Ui& ui, Rect room, Point centre, std::string_view word, const Shades& hue, int percent) {
  if (percent <= 0) return;
  Rect badge =
      Rect{centre.x, centre.y, 0, 0}.centred(std::min(textWidth(ui, Font::Heading, word) + 12, room.w), 16);
  badge.x = std::clamp(badge.x, room.x, room.right() - badge.w);
  badge.y -= stillToGo(percent, 14);
  slab(ui.paint(), badge, hue);
  label(ui, badge.inset(2, 0), word, {Font::Heading, ink::plain, Align::Centre, hue.dark});
}

}  // namespace srps::web
