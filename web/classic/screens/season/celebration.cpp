#include "classic/screens/career.h"
#include "classic/screens/common/chrome.h"
#include "classic/screens/common/people.h"
#include "classic/screens/common/trophies.h"
#include "classic/screens/common/words.h"
#include "classic/screens/season/screens.h"

namespace srps::web::classic {
namespace {

constexpr int riseTime = 1200;
constexpr std::array partyColours{colour::gold3,  colour::pink2,  colour::cyan3,
                                  colour::green3, colour::slate5, colour::orange2};

void drawConfetti(Ui& ui, Rect area, int tick) {
  RandomStream scatter(1);
  for (int left = area.w * area.h / 500; left > 0; --left) {
    const int phase = scatter.below(64) + tick;
    const int x = scatter.below(area.w) + std::abs(phase % 8 - 4);
    const int y = (scatter.below(area.h) + tick * (3 + scatter.below(4))) % area.h;
    ui.paint().fill({area.x + x, area.y + y, 2 + phase % 2, 3 - phase % 2}, scatter.pickFrom(partyColours));
  }
}

void drawFireworks(Ui& ui, Rect sky, int tick) {
  constexpr int life = 8;
  constexpr std::array<Point, 3> spokes{{{10, 0}, {9, 5}, {5, 9}}};
  for (int rocket = 0; rocket < 4; ++rocket) {
    const int clock = tick + rocket * 2 + 3;
    RandomStream burst(clock / life * 4 + rocket);
    const Point centre{sky.x + burst.below(sky.w), sky.y + burst.below(sky.h)};
    const Colour colour = burst.pickFrom(partyColours);
    for (const int radius : {3 * (clock % life) + 4, 2 * (clock % life) + 2}) {
      for (Point spoke : spokes) {
        for (int turn = 0; turn < 4; ++turn, spoke = {-spoke.y, spoke.x}) {
          ui.paint().fill({centre.x + spoke.x * radius / 10, centre.y + spoke.y * radius / 10, 2, 2}, colour);
        }
      }
    }
  }
}

void drawCelebration(Classic& mode, Ui& ui) {
  ui.nameScreen("celebration");
  ui.speaker().setMusic("victory");
  const CareerView career = mode.career();
  const Persona player = career.persona(playerId);
  const int tick = ui.clock().tick();
  drawVenue(ui, ui.paint().clip(), career.topTier(), Crowd::Cheering, ui.bounds().centre().x);
  dim(ui.paint(), ui.paint().clip(), 150);
  Rect body = ui.bounds().inset(4);
  drawFireworks(ui, Rect(body).cutTop(body.h / 2), tick);
  drawConfetti(ui, ui.bounds(), tick);
  Rect footer = footerOf(ui, body);
  settingsButton(mode, ui, footer.cutLeft(ui.tap(), 4));

  Rect stage = body.centred(body.w, std::min(body.h, 190));
  const std::string title = tr("World Champion");
  const std::vector<std::string_view> lines = ui.paint().typesetter().wrap(Font::Display, title, stage.w);
  const Rect banner = stage.cutTop(14 + 20 * sizeOf(lines));
  ui.paint().bands(
      {0, banner.y, ui.paint().clip().w, banner.h},
      std::array{colour::gold3, colour::red2, colour::red1, colour::red1, colour::red1, colour::red0});
  Rect words = banner.inset(0, 2).moved(0, 6);
  for (const std::string_view line : lines)
    label(ui, words.cutTop(20), line,
          {.font = Font::Display, .colour = ink::gold, .align = Align::Centre, .spoken = false});
  ui.mirror(title, banner);

  const int sunk = 90 - 90 * ui.clock().elapsed(mode.shownAt(), riseTime) / riseTime;
  ui.paint().clipped(stage, [&] {
    Rect plinth = stage.moved(0, sunk).atMostWide(150);
    Rect plate = panel(ui.paint(), plinth.cutBottom(38), Trim::Gold);
    label(ui, plate.cutTop(13), player.name, {.colour = ink::gold, .align = Align::Centre});
    label(ui, plate,
          tr("{count, selectordinal, one {#st} two {#nd} few {#rd} other {#th}} world title",
             {{"count", career.timesPlaced(career.topTier(), 1)}}),
          {Font::Small, ink::plain, Align::Centre});
    const Rect face = plinth.cutBottom(portraitSize);
    drawPortrait(ui, face, player.portrait, Side::Own, Mood::Happy);
    drawTrophy(ui, plinth.cutBottom(trophySize.y).moved(0, tick / 2 % 2), career.topTier(), 1);
    for (const int side : {-1, 1}) {
      ui.paint().sprite(symbolOf(ui, player.portrait, Throw::Scissors),
                        face.moved(side * 42, -4 - tick / 2 % 2 * 3), {.mirrored = side > 0});
    }
  });
  if (button(ui, footer, {.id = "continue", .label = tr("Continue"), .flow = Flow::Next})) showCareer(mode);
}

}  // namespace

Screen celebrationScreen() { return drawCelebration; }

}  // namespace srps::web::classic
