#include "classic/screens/match/history.h"

#include <ranges>

#include "classic/match/narration.h"
#include "classic/screens/common/effects.h"
#include "classic/screens/common/people.h"
#include "classic/screens/common/throw_strip.h"
#include "classic/screens/common/words.h"
#include "ui/scroll.h"

namespace srps::web::classic {
namespace {

constexpr int symbolSize = 24;

void drawSymbol(Ui& ui, Rect place, const std::string& sprite, Outcome outcome, bool isForShow) {
  ui.paint().fill(place.inset(1), outcome == Outcome::Loss ? colour::blue1 : colour::blue3);
  ui.paint().sprite(sprite, place, {outcome == Outcome::Loss ? colour::slate3 : untinted});
  if (outcome == Outcome::Win) ui.paint().outline(place, colour::gold3, colour::gold2);
  if (isForShow) cornerBadge(ui, place.inset(1), "?", ink::plain);
}

void drawRow(Ui& ui, Rect row, const Scene& scene, const RoundSummary& round) {
  ui.mirror(tr(describeRound(round)), row);
  const TextStyle style{
      .font = Font::Small, .colour = colour::slate3, .align = Align::Centre, .spoken = false};
  label(ui, row.cutLeft(11), concat(round.round), style);
  const Outcome scored = round.erased ? Outcome::Tie : round.outcome;
  const Rect pair = Rect(row).cutLeft(2 * symbolSize + 9);
  drawSymbol(ui, row.cutLeft(symbolSize), symbolOf(ui, scene.people[scene.own()].portrait, round.own), scored,
             round.forShow);
  const auto outcome = static_cast<std::size_t>(scored);
  TextStyle mark = style;
  mark.colour = std::array{ink::bad, ink::plain, ink::gold}[outcome];
  label(ui, row.cutLeft(9), round.erased ? "" : std::array{"<", "=", ">"}[outcome], mark);
  drawSymbol(ui, row.cutLeft(symbolSize), symbolOf(ui, scene.people[scene.rival()].portrait, round.opposing),
             std::array{Outcome::Win, Outcome::Tie, Outcome::Loss}[outcome], round.forShow);
  if (round.erased) ui.paint().fill(pair.centred(pair.w, 2), ink::bad);
  if (round.followsRestart) ui.paint().fill({pair.x - 11, pair.bottom(), pair.w + 11, 2}, colour::violet3);
}

}  // namespace

void drawHistory(Ui& ui, Rect area, const Scene& scene) {
  if (scene.rounds.empty()) return;
  area.h = 13 + std::min((area.h - 13) / (symbolSize + 2), sizeOf(scene.rounds)) * (symbolSize + 2);
  ui.mark("history", area);
  ui.paint().fill(area, colour::blue0);
  ui.paint().fill(area.cutLeft(1), colour::blue2);
  Rect owners = area.cutTop(13);
  owners.cutLeft(7);
  for (const Seat seat : every<Seat>()) {
    label(ui, owners.column(static_cast<int>(scene.sideOf(seat)), 2),
          seat == scene.own() ? tr("You") : tr("Rival"),
          {.font = Font::Small, .colour = ink::quiet, .align = Align::Centre, .spoken = false});
  }
  scrollPanel(ui, "history", area,
              [&](Rect& flow) {
                for (const RoundSummary& round : std::views::reverse(scene.rounds))
                  drawRow(ui, flow.cutTop(symbolSize, 2), scene, round);
              },
              {.takesKeys = false});
}

void drawBriefHistory(Ui& ui, Rect area, const Scene& scene) {
  if (scene.rounds.empty()) return;
  const std::span latest = std::span(scene.rounds).last(std::min<std::size_t>(scene.rounds.size(), 4));
  const Rect box = area.cutTop(2 * throwCellSize + 2).atMostWide(sizeOf(latest) * throwCellSize + 2);
  ui.mark("history", box);
  ui.paint().fill(box, colour::blue0);
  ui.covered([&] { drawThrowCells(ui, box.inset(1), latest); });
  for (const RoundSummary& round : std::views::reverse(scene.rounds))
    ui.mirror(tr(describeRound(round)), box);
}

}  // namespace srps::web::classic
