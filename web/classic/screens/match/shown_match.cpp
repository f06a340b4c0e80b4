#include "classic/screens/match/shown_match.h"

#include "classic/npc/offstage.h"
#include "classic/screens/common/words.h"

namespace srps::web {
namespace {

ShownMatch shownMatchOf(const CareerView& career) {
  ShownMatch shown{career.match(),
            {{career.persona(playerId), career.persona(career.opponent())}},
            career.treesOf(career.opponent()),
            career.tier(),
            tournamentName(career, career.tier()),
            career.tournamentRules(career.tier()).name,
            ""};
  shown.detail = concat("Season ", career.progress().season, ", ", bestOf(shown.match.format));
  return shown;
}

ShownMatch shownMatchOf(const SideGame& side, const Career* borrowed) {
  const Contest& contest = *side.contest;
  const Persona player = borrowed != nullptr ? Persona{borrowed->identity.name, borrowed->identity.portrait}
                                             : Persona{"Rookie", contest.content().portraits.front()};
  ShownMatch shown{contest.match(),
            {{player, contest.opponent().persona}},
            treesOf(contest.opponent()),
            contest.plan().venue,
            side.title,
            side.title,
            "",
            contest.plan().fixtures.size() > 1};
  shown.detail = bestOf(shown.match.format);
  return shown;
}

}  // namespace

ShownMatch shownMatchOf(const Game& game) {
  return game.sideGame() ? shownMatchOf(*game.sideGame(), game.profiles().career()) : shownMatchOf(game.career());
}

}  // namespace srps::web
