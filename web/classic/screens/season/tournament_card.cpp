#include "classic/screens/season/tournament_card.h"

#include "classic/screens/common/words.h"

namespace srps::web::classic {

Card tournamentCard(Ui& ui, const CareerView& career) {
  return {[&](Rect& flow) {
    headingRow(ui, flow,
               tr("{tournament} run", {{"tournament", shortNameOf(career.tournamentRules(career.tier()))}}));
    const std::vector<MatchReport> matches = career.tournamentMatches();
    Score rounds;
    for (const MatchReport& match : matches) {
      Rect row = flow.cutTop(14);
      ui.paint().sprite(match.won ? "icon/check" : "icon/cross", row.cutLeft(12, 3));
      const Rect score = row.cutRight(20);
      const Message result = match.won ? msg("Beat {name}") : msg("Lost to {name}");
      label(ui, row, tr(result.with({{"name", career.persona(match.opponent).name}})));
      label(ui, score, finalScoreLine(match.score, career.format(match.playersLeft)),
            {.colour = match.won ? ink::good : ink::bad, .align = Align::Right});
      for (const Seat seat : every<Seat>()) rounds[seat] += match.score[seat];
    }
    flow.cutTop(3);
    factRow(ui, flow, tr("Opponents defeated"),
            concat(countIf(matches, [](const MatchReport& match) { return match.won; })));
    factRow(ui, flow, tr("Rounds won-lost"), scoreLine(rounds));
    factRow(ui, flow, tr("Champion"), career.persona(*career.bracket().finalPairing().winner()).name,
            ink::gold);
  }};
}

}  // namespace srps::web::classic
