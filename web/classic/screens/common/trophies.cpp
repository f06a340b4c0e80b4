#include "classic/screens/common/trophies.h"

#include "classic/screens/common/words.h"

namespace srps::web::classic {
namespace {

constexpr Colour silhouette{0x000000, 150};

/// `count` glints that take turns to appear at changing spots of `area`.
void sparkle(Ui& ui, Rect area, int count, int salt) {
  constexpr int frames = 4;
  constexpr int cycle = 11;
  for (int glint = 0; glint < count; ++glint) {
    const int tick = ui.clock().tick() + glint * 4 + salt * 3;
    if (tick % cycle >= frames) continue;
    RandomStream spots(tick / cycle * 31 + glint * 7 + salt);
    const Point spot{area.x + spots.below(area.w - 8), area.y + spots.below(area.h - 16)};
    ui.paint().sprite(concat("sparkle/", tick % cycle), spot);
  }
}

/// A highlight that sweeps over the metal every two seconds.
void drawGleam(Ui& ui, const std::string& trophy, Rect area, int salt) {
  const int tick = ui.clock().tick();
  if (const int frame = (tick + salt) % 16; tick > 0 && frame < 4)
    ui.paint().sprite(concat(trophy, "/gleam/", frame), area);
}

void shelf(Ui& ui, Rect& flow, const CareerView& career, int place) {
  label(ui, flow.cutTop(11), placeName(place), {Font::Small, ink::quiet});
  const Rect row = flow.cutTop(trophySize.y + 3);
  const Rect board = flow.cutTop(11, 3);
  ui.paint().bands(row, std::array{colour::ink2, colour::violet0, colour::violet1});
  ui.paint().bands(board, std::array{colour::wood2, colour::wood1});
  ui.paint().fill({board.x, board.y, board.w, 1}, colour::wood4);
  for (int tier = 1; tier <= career.topTier(); ++tier) {
    const int count = career.timesPlaced(tier, place);
    drawTrophy(ui, row.column(tier - 1, career.topTier()).moved(0, 2), tier, place, count > 0);
    const Rect plate = board.column(tier - 1, career.topTier()).moved(0, 1);
    ui.mirror(concat(tr(shortNameOf(career.tournamentRules(tier))), ": ", count, "."), plate);
    if (count > 0)
      label(ui, plate, concat("×", count), {Font::Small, ink::gold, Align::Centre, colour::wood0, false});
  }
}

}  // namespace

void drawTrophy(Ui& ui, Rect area, int tier, int place, bool earned) {
  ui.paint().sprite(concat("trophy/", tier, place == 1 ? "/won" : "/runner_up"), area,
                    {earned ? untinted : silhouette});
  if (earned && place == 1) drawGleam(ui, concat("trophy/", tier, "/won"), area, tier * 2);
  if (earned)
    sparkle(ui, area.centred(trophySize.x, trophySize.y), place == 1 ? (tier + 2) / 2 : 1, tier + place * 5);
}

void drawLargeTrophy(Ui& ui, Point base, int tier) {
  const std::string name = concat("trophy/", tier, "/large");
  const Image& image = ui.paint().art().sprite(name);
  const Rect area{base.x - image.width / 2, base.y - image.height, image.width, image.height};
  ui.paint().sprite(name, area);
  drawGleam(ui, name, area, 0);
  sparkle(ui, area, tier, tier);
}

void drawPlaque(Ui& ui, Rect area, const CareerView& career) {
  const Rect plaque = area.centred(96, plaqueHeight);
  ui.paint().sprite("plaque", plaque, {career.honours().inducted ? untinted : silhouette});
  if (!career.honours().inducted) {
    ui.paint().sprite("icon/lock", plaque);
    return;
  }
  ui.paint().sprite(concat("portrait/", career.persona(playerId).portrait, "/happy"),
                    Point{plaque.x + 24, plaque.y + 8});
  sparkle(ui, plaque, 3, 0);
}

Card trophyCaseCard(Ui& ui, const CareerView& career) {
  return {[&](Rect& flow) {
    headingRow(ui, flow, tr("Trophy case"));
    shelf(ui, flow, career, 1);
    shelf(ui, flow, career, 2);
  }};
}

Card plaqueCard(Ui& ui, const CareerView& career) {
  const auto draw = [&](Rect& flow) {
    headingRow(ui, flow, tr("Hall of Fame"));
    drawPlaque(ui, flow.cutTop(plaqueHeight, 4), career);
    const std::vector<SeasonResult>& seasons = career.honours().seasons;
    const TextStyle centred{.align = Align::Centre};
    if (career.honours().inducted) {
      textRow(ui, flow,
              tr("{name}, inducted {place} in the class.",
                 {{"name", career.persona(playerId).name}, {"place", ordinal(seasons.back().hallRank)}}),
              centred);
      return;
    }
    textRow(ui, flow,
            tr("The top {places} after {seasons, plural, one {# season} other {# seasons}} {places, plural, "
               "one {is} other {are}} inducted.",
               {{"places", career.hallPlaces()}, {"seasons", career.seasons()}}),
            centred);
    if (!seasons.empty())
      textRow(ui, flow, tr("You stand {place}.", {{"place", ordinal(seasons.back().hallRank)}}), centred);
  };
  return {draw, career.honours().inducted ? Trim::Gold : Trim::Plain};
}

}  // namespace srps::web::classic
