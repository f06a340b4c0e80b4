#include "classic/screens/match/bout.h"

#include "classic/npc/offstage.h"
#include "classic/screens/common/words.h"

namespace srps::web {
namespace {

Bout boutOf(const CareerView& career) {
  Bout bout{career.match(),
            {{career.persona(playerId), career.persona(career.opponent())}},
            career.treesOf(career.opponent()),
            career.tier(),
            tournamentName(career, career.tier()),
            career.tournamentRules(career.tier()).name,
            ""};
  bout.detail = concat("Season ", career.progress().season, ", ", bestOf(bout.match.format));
  return bout;
}

Bout boutOf(const SideGame& side, const Career* borrowed) {
  const Contest& contest = *side.contest;
  const Persona player = borrowed != nullptr ? Persona{borrowed->identity.name, borrowed->identity.portrait}
                                             : Persona{"Rookie", contest.content().portraits.front()};
  Bout bout{contest.match(),
            {{player, contest.opponent().persona}},
            treesOf(contest.opponent()),
            contest.plan().venue,
            side.title,
            side.title,
            "",
            contest.plan().fixtures.size() > 1};
  bout.detail = bestOf(bout.match.format);
  return bout;
}

}  // namespace

Bout boutOf(const Game& game) {
  return game.sideGame() ? boutOf(*game.sideGame(), game.profiles().career()) : boutOf(game.career());
}

}  // namespace srps::web
