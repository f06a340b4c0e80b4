#include "circuit/ringside/common/words.h"
#include "friend/screens/match/parts.h"
#include "friend/screens/words.h"

namespace srps::web::versus {

std::optional<Note> newsOf(const Sitting& sitting) {
  const Match& match = sitting.match();
  const BoutView bout = sitting.bout();
  if (std::optional<Note> taunt = sitting.tauntNote()) return taunt;
  if (std::optional<Note> fatigue = fatigueNote(bout, msg("If both sides fall, the bout is played again.")))
    return fatigue;
  const bool isShow = match.turn() == Turn::Showing;
  if (match.roundCount() == 0)
    return Note{"icon/point", isShow ? tr("Throw both hands. Once you have seen theirs, you keep one.")
                                     : tr("Keep one hand. The winner strikes, and in a tie both do.")};
  if (!isShow) return std::nullopt;
  if (bout.state.round == 1) return Note{"icon/star", tr(scoreText(match, sitting.players()))};
  return Note{"menu/log", sitting.ownName().empty()
                              ? summaryOf(sitting.latestRound())
                              : tr(accountOf(match, match.roundCount() - 1, sitting.players()))};
}

Standoff openStandoff(const Sitting& sitting) {
  if (sitting.match().turn() == Turn::Showing) return {{}, {}, true};
  const BoutView bout = sitting.bout();
  return {Standoff::known(bout.corner(Seat::Player).signs), Standoff::known(bout.corner(Seat::Foe).signs)};
}

void drawChoice(Sitting& sitting, Ui& ui, Choosing& choosing, std::vector<Note> notes) {
  choosing.follow(ui, sitting.bout(), 2 * sitting.match().steps() + static_cast<int>(sitting.viewer()));
  Standoff standoff = openStandoff(sitting);
  standoff.own = Standoff::known(choosing.picking.signs);
  ui.nameScreen(standoff.isShow ? "friend-show" : "friend-gut-check");
  const BoutPlaces places(ui);
  const std::optional<Note> intent = intentOf(sitting.bout(), choosing);
  if (const std::optional<Note> note = intent ? intent : newsOf(sitting)) notes.push_back(*note);
  drawBout(sitting, ui, places, standoff, notes);
  if (standoff.isShow) {
    drawShow(sitting, ui, places.controls, choosing.picking);
  } else {
    drawGutCheck(sitting, ui, places.controls, choosing.declared);
  }
}

}  // namespace srps::web::versus
