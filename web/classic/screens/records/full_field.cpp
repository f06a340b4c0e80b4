#include "classic/screens/common/chrome.h"
#include "classic/screens/common/pairings.h"
#include "classic/screens/common/people.h"
#include "classic/screens/common/trophies.h"
#include "classic/screens/common/words.h"
#include "classic/screens/records/screens.h"
#include "ui/scroll.h"

namespace srps::web::classic {
namespace {

constexpr int narrowestColumn = 118;
constexpr int connectorWidth = 10;
constexpr int rowPitch = pairingHeight + 5;

/// The lines from a match to the one that its winner goes on to, `rise` pixels up or down.
void drawConnector(Painter& paint, Rect box, int rise, Colour colour) {
  const int y = box.centre().y;
  const int elbow = box.right() + connectorWidth / 2;
  paint.fill({box.right(), y, connectorWidth / 2, 1}, colour);
  paint.fill({elbow, std::min(y, y + rise), 1, std::abs(rise) + 1}, colour);
  paint.fill({elbow, y + rise, connectorWidth / 2, 1}, colour);
}

void drawChampion(Ui& ui, Rect& flow, const CareerView& career) {
  const CompetitorId champion = *career.bracket().finalPairing().winner();
  drawTrophy(ui, flow.cutTop(trophySize.y, 2), career.tier(), 1);
  drawPortrait(ui, flow.cutTop(portraitSize, 6), career.persona(champion).portrait, Side::Own, Mood::Happy);
}

/// As many rounds side by side as the width allows, and buttons to move along them.
class FullField {
 public:
  void operator()(Classic& mode, Ui& ui) {
    ui.nameScreen("full-field");
    const CareerView career = mode.career();
    const Bracket& bracket = career.bracket();
    drawMenuBackdrop(ui);
    Rect body = pageWithBack(mode, ui, tournamentName(career, career.tier()));
    const int columnWidth = std::max(narrowestColumn, leastPairingWidth(ui) + connectorWidth);
    const int columns = std::clamp((body.w - 14) / columnWidth, 1, bracket.rounds());
    const int lastStart = bracket.rounds() - columns;
    const int first = std::min(
        firstRound_.value_or(sizeOf(career.tournamentMatches()) - (bracket.isFinished() ? 1 : 0)), lastStart);
    body = body.atMostWide(columns * 200);
    if (lastStart > 0) drawStepButtons(ui, footerOf(ui, body), first, lastStart);

    Rect inner = panel(ui.paint(), body).inset(-2, -1);
    const Rect captions = inner.cutTop(12, 1);
    for (int column = 0; column < columns; ++column) {
      label(ui, captions.column(column, columns), tr(roundName(bracket.playersLeft(first + column))),
            {Font::Heading, ink::gold, Align::Centre});
    }
    const auto drawRounds = [&](Rect& flow) {
      if (bracket.isFinished() && first == bracket.rounds() - 1) drawChampion(ui, flow, career);
      const Rect grid = flow.cutTop(bracket.playersLeft(first) / 2 * rowPitch);
      for (int column = 0; column < columns; ++column)
        drawRound(ui, grid.column(column, columns), career, first + column);
    };
    scrollPanel(ui, concat("field-", first), inner, drawRounds,
                {.centred = true, .openAt = bracket.pathIndex(playerId, first) * rowPitch + rowPitch / 2});
  }

 private:
  void drawStepButtons(Ui& ui, Rect row, int first, int lastStart) {
    if (button(ui, row.column(0, 2, 4),
               {.id = "earlier",
                .label = tr("Earlier"),
                .whyDisabled = first == 0 ? tr("This is the first round.") : "",
                .repeats = true})) {
      firstRound_ = first - 1;
    }
    if (button(ui, row.column(1, 2, 4),
               {.id = "later",
                .label = tr("Later"),
                .whyDisabled = first == lastStart ? tr("The final is the last round.") : "",
                .repeats = true})) {
      firstRound_ = first + 1;
    }
  }

  static void drawRound(Ui& ui, Rect column, const CareerView& career, int round) {
    const Bracket& bracket = career.bracket();
    const int matches = bracket.playersLeft(round) / 2;
    const int pitch = column.h / matches;
    column.w -= matches > 1 ? connectorWidth : 0;
    for (int index = 0; index < matches; ++index) {
      const Rect box = column.cutTop(pitch).centred(column.w, pairingHeight);
      drawPairing(ui, box, career, round, index);
      const bool playerWon = bracket.pairing(round, index).winner() == playerId;
      if (matches > 1)
        drawConnector(ui.paint(), box, (index % 2 == 0 ? 1 : -1) * pitch / 2,
                      playerWon ? colour::gold3 : colour::blue4);
    }
  }

  std::optional<int> firstRound_;  // until a button is pressed, the player's latest round
};

}  // namespace

Screen fullFieldScreen() { return FullField(); }

}  // namespace srps::web::classic
