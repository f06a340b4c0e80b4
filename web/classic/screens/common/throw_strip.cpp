#include "classic/screens/common/throw_strip.h"

namespace srps::web::classic {
namespace {

void drawCell(Ui& ui, Rect cell, const RoundSummary& round, bool isOwn) {
  constexpr Per<Throw, Phrase> initials{
      {msgIn("initial of Rock", "R"), msgIn("initial of Paper", "P"), msgIn("initial of Scissors", "S")}};
  if (!round.erased && round.outcome == (isOwn ? Outcome::Win : Outcome::Loss))
    well(ui.paint(), cell, colour::gold2);
  label(ui, cell, round.forShow ? "?" : tr(initials[isOwn ? round.own : round.opposing]),
        {Font::Small, round.erased ? ink::faint : ink::plain, Align::Centre});
  if (round.erased) ui.paint().fill(cell.centred(cell.w - 2, 1), ink::bad);
}

void drawRow(Ui& ui, Rect row, std::span<const RoundSummary> rounds, bool isOwn) {
  for (const RoundSummary& round : rounds) drawCell(ui, row.cutLeft(throwCellSize), round, isOwn);
}

}  // namespace

void drawThrowCells(Ui& ui, Rect area, std::span<const RoundSummary> rounds) {
  for (int index = 1; index < sizeOf(rounds); ++index) {
    if (rounds[index].followsRestart)
      ui.paint().fill({area.x + index * throwCellSize, area.y, 1, 2 * throwCellSize}, colour::violet3);
  }
  for (const bool isOwn : {false, true}) drawRow(ui, area.cutTop(throwCellSize), rounds, isOwn);
}

void throwRows(Ui& ui, Rect& flow, std::span<const RoundSummary> rounds) {
  const int captionWidth = std::max(textWidth(ui, Font::Small, tr("Them")) + 4, 30);
  const int perRow = std::max((flow.w - captionWidth) / throwCellSize, 1);
  while (!rounds.empty()) {
    if (rounds.front().followsRestart)
      label(ui, flow.cutTop(11), tr("The match restarted."), {Font::Small, colour::violet4});
    int count = 1;
    while (count < std::min(sizeOf(rounds), perRow) && !rounds[count].followsRestart) ++count;
    for (const bool isOwn : {false, true}) {
      Rect row = flow.cutTop(throwCellSize);
      label(ui, row.cutLeft(captionWidth), isOwn ? tr("You") : tr("Them"), {Font::Small, ink::quiet});
      drawRow(ui, row, rounds.first(count), isOwn);
    }
    rounds = rounds.subspan(count);
    if (!rounds.empty()) flow.cutTop(2);
  }
}

}  // namespace srps::web::classic
