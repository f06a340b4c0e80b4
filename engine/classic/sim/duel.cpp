#include "classic/sim/duel.h"

#include "classic/match/match.h"
#include "classic/match/throws.h"
#include "classic/npc/npc.h"
#include "classic/npc/offstage.h"
#include "core/random_stream.h"

namespace srps {
namespace {

/// So that a stage trigger does not hold.
constexpr int firstRoundField = 64;

MatchAction listedAction(const Table& table, Seat seat, const DuelSide& side) {
  const Prompt prompt = promptFor(table.content, table.state, seat);
  if (prompt != Prompt::None && prompt != Prompt::Answer)
    return table.dice.pickFrom(legalActions(table.content, table.state, seat));

  const bool isPicking = prompt == Prompt::None && table.state.phase == MatchPhase::Selection;
  for (const EffectId id : side.use) {
    const Effect& effect = table.content[id];
    const MatchAction action = effect.isSkill() ? MatchAction(UseSkill{id}) : UseItem{id};
    const bool isCounter = effect.blocks || effect.turns;
    if (isCounter != isPicking && !judge(table.content, table.state, seat, action)) return action;
  }
  return isPicking ? MatchAction(Pick{strategyThrow(table, seat)}) : Ready{};
}

Contender contenderOf(const Content& content, const DuelSide& side, SeatKind kind, Dice& dice) {
  Contender contender{kind, {{}, side.powerups}, {side.strategy}};
  for (const EffectId skill : side.skills) contender.kit.skills.add(skill);
  if (!side.npc) return contender;
  const Rival& rival = content.roster[*side.npc];
  growBuild(content, rival, contender.kit.skills, allowanceOf(content, rival), dice);
  tallyThrows(content, rival, content.npcs.throwsAtSeasonStart, contender.seasonThrows, dice);
  contender.playbook = rival.playbook;
  return contender;
}

void playMatch(const Table& table, const DuelPlan& plan, DuelTotals& totals) {
  const MatchState& state = table.state;
  bool isFirstRoundCounted = false;
  while (const std::optional<Seat> actor = actorOf(state)) {
    const DuelSide& side = plan.sides[*actor];
    if (side.npc) {
      playNpcTurn(table, *actor, temperamentOf(table.content.roster[*side.npc]));
    } else {
      apply(table, *actor, listedAction(table, *actor, side));
    }
    if (!isFirstRoundCounted && (state.round > 1 || state.phase == MatchPhase::Over)) {
      ++totals.firstRounds[state.seats[Seat::A].lastOutcome];
      isFirstRoundCounted = true;
    }
  }
  ++totals.wins[state.seats[Seat::A].lastOutcome == Outcome::Win ? Seat::A : Seat::B];
}

}  // namespace

DuelTotals playDuel(const Content& content, const DuelPlan& plan) {
  RandomStream streams(plan.seed);
  RandomStream dice = streams.split();
  RandomStream dropDice = streams.split();
  Per<Seat, Contender> contenders{{contenderOf(content, plan.sides[Seat::A], SeatKind::Player, dropDice),
                                   contenderOf(content, plan.sides[Seat::B], SeatKind::Npc, dropDice)}};
  MatchState state;
  const Table table{content, state, dice, dropDice, nullptr};
  DuelTotals totals;
  for (int match = 0; match < plan.matches; ++match) {
    for (const Seat seat : every<Seat>()) {
      if (plan.sides[seat].npc)
        contenders[seat].kit =
            freshKit(content, content.roster[*plan.sides[seat].npc], contenders[seat].kit.skills, dropDice);
    }
    startMatch(table, {content.match.winsNeeded, firstRoundField}, contenders);
    playMatch(table, plan, totals);
  }
  return totals;
}

}  // namespace srps
