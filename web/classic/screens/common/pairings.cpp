#include "classic/screens/common/pairings.h"

#include "classic/screens/common/words.h"
#include "ui/frames.h"
#include "ui/text.h"

namespace srps::web::classic {
namespace {

/// What stands on a line whose match before has not been played.
std::string awaited(const CareerView& career, int round, int line) {
  const Bracket& bracket = career.bracket();
  const Pairing feeder = bracket.pairing(round - 1, line);
  if (!feeder.competitors[Seat::A]) return tr("To be decided");
  if (feeder.seatOf(playerId)) return tr("Winner of your match");
  return tr("Seed {one} or {other}", {{"one", bracket.seedOf(*feeder.competitors[Seat::A])},
                                      {"other", bracket.seedOf(*feeder.competitors[Seat::B])}});
}

void drawLine(Ui& ui, Rect line, const CareerView& career, const Pairing& pairing, Seat seat,
              bool wasKnockout) {
  const CompetitorId id = *pairing.competitors[seat];
  const bool hasLost = pairing.loser() == id;
  Colour colour = hasLost ? colour::slate3 : ink::plain;
  if (id == playerId) colour = ink::gold;
  if (pairing.winner() == id) ui.paint().fill(line, colour::blue2);

  line = line.inset(2, 0);
  const Font font = line.w < 130 ? Font::Small : Font::Body;
  std::string result = pairing.score ? concat((*pairing.score)[seat]) : "";
  if (wasKnockout) result = hasLost ? "" : trIn("knockout", "KO");
  const Rect score = line.cutRight(std::max(textWidth(ui, font, result), 7), 1);
  label(ui, line.cutLeft(10, 3), concat(career.bracket().seedOf(id)),
        {Font::Small, ink::quiet, Align::Right});
  label(ui, line, career.persona(id).name, {font, colour});
  label(ui, score, result, {font, colour, Align::Right});
}

}  // namespace

int leastPairingWidth(Ui& ui) { return textWidth(ui, Font::Small, tr("Winner of your match")) + 4; }

void drawPairing(Ui& ui, Rect box, const CareerView& career, int round, int index) {
  const Pairing pairing = career.bracket().pairing(round, index);
  well(ui.paint(), box, pairing.seatOf(playerId) ? colour::gold2 : colour::blue4);
  Rect lines = box.inset(1);
  ui.paint().fill({lines.x, lines.centre().y, lines.w, 1}, colour::ink2);
  for (const Seat seat : every<Seat>()) {
    const Rect line = lines.cutTop(12, 1);
    if (pairing.competitors[seat]) {
      drawLine(ui, line, career, pairing, seat, pairing.seatOf(playerId) && career.wasKnockout(round));
    } else {
      const std::string words = awaited(career, round, index * 2 + static_cast<int>(seat));
      const int indent = std::clamp(line.w - 1 - textWidth(ui, Font::Small, words), 1, 15);
      label(ui, {line.x + indent, line.y, line.w - indent - 1, line.h}, words, {Font::Small, ink::faint});
    }
  }
}

Rect roundBadge(Ui& ui, Rect area, int playersLeft) {
  const std::string name = tr(roundName(playersLeft));
  const Shades* hue = &shades::cyan;
  if (playersLeft <= 16) hue = playersLeft == 8 ? &shades::green : &shades::violet;
  if (playersLeft <= 4) hue = playersLeft == 2 ? &shades::gold : &shades::red;
  const int width = textWidth(ui, Font::Small, name) + 10;
  const Rect badge = area.cutRight(width, 3).centred(width, 15);
  slab(ui.paint(), badge, *hue);
  const bool isFinal = playersLeft == 2;
  label(ui, badge, name,
        {Font::Small, isFinal ? colour::wood0 : ink::plain, Align::Centre, isFinal ? hue->light : hue->dark});
  return area;
}

}  // namespace srps::web::classic
