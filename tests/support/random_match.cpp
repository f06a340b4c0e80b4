#include "support/random_match.h"

#include "classic/kit/build.h"
#include "classic/kit/items.h"
#include "classic/match/match.h"
#include "support/careers.h"

namespace srps::test {

Contender randomContender(SeatKind kind, Dice& dice) {
  Contender contender{kind};
  auto trees = every<Tree>();
  dice.shuffle(trees);
  for (int left = 1 + dice.below(30); left > 0; --left) {
    const SkillSet open = purchasable(content(), std::span(trees).first(2), contender.kit.skills, 1000);
    contender.kit.skills.add(*std::ranges::next(open.begin(), dice.below(open.size())));
  }
  while (sizeOf(contender.kit.items) < slotsOf(content(), contender.kit.skills)) {
    contender.kit.items.push_back(
        drawOffer({content(), contender.kit.skills, kind}, {dice.pickFrom(every<Tier>())}, dice).front());
  }
  contender.playbook = dice.pickFrom(content().roster).playbook;
  contender.seasonThrows = {{dice.below(9), dice.below(9), dice.below(9)}};
  return contender;
}

Table tableOf(LiveMatch& match) {
  return {content(), match.state, match.stream, match.dropStream, &match.log};
}

LiveMatch randomMatch(RandomStream& dice) {
  LiveMatch match{{}, {}, dice.split(), dice.split()};
  const Contender player = randomContender(SeatKind::Player, dice);
  startMatch(tableOf(match), {3 + dice.below(2), 8}, {{player, randomContender(SeatKind::Npc, dice)}});
  return match;
}

}  // namespace srps::test
