#include "classic/screens/match/entrance.h"

#include "classic/records/saga.h"
#include "classic/screens/common/words.h"
#include "ui/cards.h"
#include "ui/spectacle.h"

namespace srps::web::classic {
namespace {

constexpr int walkTime = 1200;
constexpr Point figureSize{140, 150};

/// From dark to light.
std::array<Colour, 4> coloursOf(Ui& ui, const std::string& id) {
  const std::vector<std::string_view> note =
      split(ui.paint().art().note(concat("champion/", id, "/colours")), ' ');
  std::array<Colour, 4> colours{};
  for (std::size_t shade = 0; shade < colours.size(); ++shade)
    colours[shade].rgb = parseInt(note.at(shade)).value_or(0);
  return colours;
}

void drawMotes(Ui& ui, Rect area, const std::string& id) {
  const int tick = ui.clock().tick();
  for (int mote = 0; mote < area.w * area.h / 3000; ++mote) {
    const int x = (mote * 67 + mote * mote * 13) % area.w;
    const int y = (mote * 41 + tick * (2 + mote % 3)) % area.h;
    ui.paint().sprite(concat("champion/", id, "/mote/", (mote + tick / 2) % 4),
                      Rect{area.x + x, area.bottom() - y, 0, 0});
  }
}

}  // namespace

bool hasAnEntrance(const Classic& mode, CompetitorId rival) {
  const Rival& who = mode.content().roster[rosterIndex(rival)];
  return who.champion && who.persona.portrait == who.id;
}

void drawChampion(Ui& ui, Rect area, const std::string& id, int percent) {
  const std::array colours = coloursOf(ui, id);
  const int top = std::max(area.bottom() - figureSize.y, area.y + 2);
  const Rect figure{area.centre().x - figureSize.x / 2 + stillToGo(between(percent, 0, 45), area.w), top,
                    figureSize.x, figureSize.y};
  ui.paint().clipped(area, [&] {
    ui.paint().fill(area, colours[0]);
    drawRays(ui, area, {area.centre().x, top + 50}, colours[1]);
    drawMotes(ui, area, id);
    ui.paint().sprite(concat("champion/", id, "/figure"), figure);
    if (percent >= 45) drawFlash(ui.paint(), area, between(percent, 45, 70), colours[3]);
  });
}

Screen entranceScreen(const Classic& opener, std::function<void(Classic&, Ui&)> next) {
  return [next = std::move(next), words = entranceOf(opener.chronicle(), opener.career().opponent())](
             Classic& mode, Ui& ui) {
    ui.nameScreen("entrance");
    const CareerView career = mode.career();
    const Persona champion = career.persona(career.opponent());
    const int percent = ui.clock().elapsed(mode.shownAt(), walkTime) * 100 / walkTime;
    ui.speaker().setMusic("champion-" + champion.portrait);
    ui.speaker().playOnce("entrance", "entrance");

    const Rect screen = ui.bounds();
    ui.paint().fill(screen.inset(-1), colour::ink0);
    const Banner banner{tr(career.championRole(career.opponent())->epithet), champion.name, shades::grey};
    const std::string said = quotation(lineFor(mode.content(), words, career.persona(playerId)));
    const int saidWidth = std::min(screen.w - 12, 300);
    const int saidHeight = paragraphHeight(ui, Font::Body, said, saidWidth) + 8;
    Rect body = screen.centred(screen.w + 1, std::min(screen.h, 230 + heightOf(banner) + saidHeight));
    const Rect speech = body.cutBottom(saidHeight).centred(saidWidth, saidHeight - 8);
    const Rect band = body.cutBottom(heightOf(banner));
    drawChampion(ui, body, champion.portrait, percent);
    drawBanner(ui, band, banner, between(percent, 45, 100));
    if (percent == 100) paragraph(ui, speech, said, {.align = Align::Centre});

    const Control onward{
        .id = "continue", .label = tr("Face them"), .flow = Flow::Next, .actions = {InputAction::Back}};
    if (ui.control(onward, screen).activated) next(mode, ui);
  };
}

}  // namespace srps::web::classic
