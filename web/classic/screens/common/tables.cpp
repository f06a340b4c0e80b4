#include "classic/screens/common/tables.h"

#include "classic/screens/common/words.h"
#include "ui/buttons.h"
#include "ui/cards.h"
#include "ui/scroll.h"

namespace srps::web::classic {
namespace {

std::string hallMargin(const std::vector<TableRow>& rows, int playerRow, int places) {
  if (places >= sizeOf(rows)) return tr("There is a place for everyone.");
  const int own = rows[playerRow].value;
  return rows[playerRow].rank <= places
             ? tr("You hold a place by {count, plural, one {# point} other {# points}}.",
                  {{"count", own - rows[places].value}})
             : tr("You are {count, plural, one {# point} other {# points}} short of a place.",
                  {{"count", rows[places - 1].value - own}});
}

}  // namespace

void tableRow(Ui& ui, Rect row, const CareerView& career, const TableRow& entry, bool showsCity) {
  const bool isPlayer = entry.id == playerId;
  const Colour colour = isPlayer ? ink::gold : ink::plain;
  const Persona person = career.persona(entry.id);
  if (isPlayer) well(ui.paint(), row, colour::gold2);
  row = row.inset(3, 0);
  const Rect value = row.cutRight(38, 2);
  label(ui, row.cutLeft(18, 5), concat(entry.rank),
        {.colour = isPlayer ? ink::gold : ink::quiet, .align = Align::Right});
  label(ui, showsCity ? row.cutLeft(row.w / 2) : row, person.name, {.colour = colour});
  if (showsCity) label(ui, row, isPlayer ? tr("You") : cityOf(person), {Font::Small, ink::quiet});
  label(ui, value, concat(entry.value), {.colour = colour, .align = Align::Right});
}

void Leaderboards::draw(Ui& ui, Rect area, const CareerView& career) {
  area = area.atMostWide(380);
  tabs(ui, area.cutTop(ui.tap(), 2),
       {{"world-ranking", tr("World ranking")}, {"hall-of-fame", tr("Hall of Fame")}}, tab_);
  const bool isHall = tab_ == 1;
  Rect inner = panel(ui.paint(), area).inset(-2, -1);
  const std::string hallRule =
      tr("Elo at each season's end adds up, and {weighting}. {places, plural, one {The top # after season "
         "{seasons} is inducted.} other {The top # after season {seasons} are inducted.}}",
         {{"weighting", career.hallWeighting()},
          {"places", career.hallPlaces()},
          {"seasons", career.seasons()}});
  if (isHall) textRow(ui, inner, hallRule, {Font::Small, ink::quiet});
  if (isHall && career.honours().seasons.empty()) {
    paragraph(ui, inner.inset(0, 8), tr("Scores are first counted when season 1 ends."),
              {.align = Align::Centre});
    return;
  }

  const std::vector<TableRow> rows = career.table(isHall ? &Standing::hallScore : &Standing::elo);
  const auto playerRow = static_cast<int>(std::ranges::find(rows, playerId, &TableRow::id) - rows.begin());
  if (isHall) textRow(ui, inner, hallMargin(rows, playerRow, career.hallPlaces()), {Font::Small, ink::gold});
  const auto drawRows = [&](Rect& flow) {
    for (const TableRow& entry : rows) {
      const Rect row = flow.cutTop(tableRowHeight);
      if (isHall && entry.rank <= career.hallPlaces()) ui.paint().fill(row.inset(0, 1), colour::violet1);
      tableRow(ui, row, career, entry, inner.w > 300);
    }
  };
  scrollPanel(ui, concat("table-", tab_), inner, drawRows,
              {.openAt = playerRow * tableRowHeight + tableRowHeight / 2});
}

}  // namespace srps::web::classic
