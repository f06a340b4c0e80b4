#include "classic/match/match.h"

#include "classic/match/activation.h"
#include "classic/match/cooldowns.h"
#include "classic/match/in_force.h"
#include "classic/match/loot.h"
#include "classic/match/round.h"
#include "classic/match/throws.h"
#include "core/visit.h"

namespace srps {
namespace {

bool isIndexOf(int index, const auto& list) { return index >= 0 && index < sizeOf(list); }

Verdict judgeAnswer(const Content& content, const MatchState& state, Seat seat, Prompt prompt,
                    const MatchAction& action) {
  const SeatState& own = state.seats[seat];
  const bool answers = visitWith(
      action,
      [&](TakeOffer take) {
        return prompt == Prompt::Offer && isIndexOf(take.option, own.loot.offers.front().options);
      },
      [&](ReplaceItem swap) {
        return prompt == Prompt::Overflow && isIndexOf(swap.incoming, own.loot.overflow) &&
               isIndexOf(swap.slot, own.kit.items);
      },
      [&](DiscardOverflow) { return prompt == Prompt::Overflow; },
      [&](Ready) { return prompt == Prompt::Answer; },
      [&](UseSkill use) {
        return prompt == Prompt::Answer && canAnswerWith({content, state, seat, use.skill});
      },
      [&](CallCoin) { return prompt == Prompt::Coin; },
      [&](PickSecond second) { return prompt == Prompt::SecondThrow && second.sign != own.thisRound.pick; },
      [](auto) { return false; });
  constexpr auto demands = std::array{Phrase(),
                                      msg("Choose an item first."),
                                      msg("Decide which items to keep first."),
                                      msg("Answer the skill or let it pass."),
                                      msg("Call the coin first."),
                                      msg("Pick a different second throw first.")};
  return require(answers, demands[static_cast<std::size_t>(prompt)]);
}

Verdict judgeMove(const Content& content, const MatchState& state, Seat seat, const MatchAction& action) {
  const SeatRound& thisRound = state.seats[seat].thisRound;
  const bool inGutCheck = state.phase == MatchPhase::GutCheck;
  return visitWith(
      action, [&](Pick) { return require(!inGutCheck, msg("Your throw is locked in.")); },
      [&](Ready) { return require(inGutCheck, msg("Pick a throw first.")); },
      [&](ChangeThrow change) -> Verdict {
        if (!inGutCheck) return Refusal{msg("Pick a throw first.")};
        if (!mayChangeThrow(thisRound)) return Refusal{msg("Your throw is locked in.")};
        return require(change.sign != thisRound.pick, msg("That is already your throw."));
      },
      [&](UseSkill use) { return judgeSkill({content, state, seat, use.skill}); },
      [&](UseItem use) { return judgeItem({content, state, seat, use.item}); },
      [](auto) { return require(false, msg("Nobody is asking that.")); });
}

/// Once the opponent has had their say on the skill that has just been declared.
void afterAnswer(const Table& table) {
  const Seat declarer = table.state.turn;
  table.state.awaitsAnswer = false;
  const SeatState& own = table[declarer];
  if (own.kind == SeatKind::Player && table.content[*own.thisRound.active].hooks->instant)
    contestSkills(table, {declarer});
}

void useSkill(const Table& table, Seat seat, EffectId skill) {
  const bool isAnswer = table.state.awaitsAnswer;
  declareSkill(Context(table, seat, skill));
  // A person answers in their own turn. An NPC has already had its turn, so it is asked now.
  const SeatState& opponent = table[opposite(seat)];
  table.state.awaitsAnswer = !isAnswer && opponent.kind == SeatKind::Npc &&
                             std::ranges::any_of(activesOf(table.content, opponent), [&](EffectId id) {
                               return canAnswerWith(Context(table, opposite(seat), id));
                             });
  if (!table.state.awaitsAnswer) afterAnswer(table);
}

void callCoin(const Table& table, Seat seat, bool heads) {
  const Context coin(table, seat, *inRole(table, seat, Role::CallsCoin));
  coin.self().coinsCalled = table.state.decidedRounds() + 1;
  coin.effect().hooks->coinCalled(coin, heads);
}

}  // namespace

void startMatch(const Table& table, MatchFormat format, const Per<Seat, Contender>& contenders) {
  table.state = {};
  table.state.format = format;
  table.state.round = 1;
  for (const Seat seat : every<Seat>()) {
    const Contender& contender = contenders[seat];
    SeatState& own = table[seat];
    own.kind = contender.kind;
    own.kit = contender.kit;
    own.playbook = contender.playbook;
    own.seasonThrows = contender.seasonThrows;
    own.memory.seenEarlier = contender.opposingThrowsEarlier;
    if (own.playbook.has(Strategy::Oracle)) own.memory.oracle.emplace(contender.opposingHistory).beginMatch();
  }
  beginRound(table);
  for (const Seat seat : every<Seat>()) runHooks(table, seat, &Hooks::matchBegins);
}

Prompt promptFor(const Content& content, const MatchState& state, Seat seat) {
  const SeatState& own = state.seats[seat];
  if (!own.loot.offers.empty()) return Prompt::Offer;
  if (!own.loot.overflow.empty()) return Prompt::Overflow;
  if (state.awaitsAnswer) return seat != state.turn ? Prompt::Answer : Prompt::None;
  if (state.phase != MatchPhase::GutCheck || seat != state.turn) return Prompt::None;
  if (own.coinsCalled <= state.decidedRounds() && inRole(content, state, seat, Role::CallsCoin))
    return Prompt::Coin;
  if (!own.thisRound.secondThrow && !own.thisRound.locked && inRole(content, state, seat, Role::AddsThrow))
    return Prompt::SecondThrow;
  return Prompt::None;
}

std::optional<Seat> actorOf(const MatchState& state) {
  for (const Seat seat : {Seat::B, Seat::A}) {
    if (!state.seats[seat].loot.empty()) return seat;
  }
  if (state.phase == MatchPhase::Over) return std::nullopt;
  return state.awaitsAnswer ? opposite(state.turn) : state.turn;
}

Verdict Umpire::judge(const MatchAction& action) const {
  if (!actor_) return Refusal{msg("The match is over.")};
  if (actor_ != seat_) return Refusal{msg("It is not your turn.")};
  return prompt_ == Prompt::None ? judgeMove(content_, state_, seat_, action)
                                 : judgeAnswer(content_, state_, seat_, prompt_, action);
}

std::vector<MatchAction> legalActions(const Content& content, const MatchState& state, Seat seat) {
  std::vector<MatchAction> legal;
  if (actorOf(state) != seat) return legal;
  const Umpire umpire(content, state, seat);
  const auto consider = [&](const MatchAction& action) {
    if (!umpire.judge(action) && !contains(legal, action)) legal.push_back(action);
  };
  const SeatState& own = state.seats[seat];
  for (const Throw sign : every<Throw>()) {
    for (const MatchAction& action :
         {MatchAction(Pick{sign}), MatchAction(ChangeThrow{sign}), MatchAction(PickSecond{sign})})
      consider(action);
  }
  consider(Ready{});
  for (const EffectId skill : activesOf(content, own)) consider(UseSkill{skill});
  for (const EffectId item : own.kit.items) consider(UseItem{item});
  for (const bool heads : {true, false}) consider(CallCoin{heads});
  for (int option = 0; !own.loot.offers.empty() && option < sizeOf(own.loot.offers.front().options); ++option)
    consider(TakeOffer{option});
  for (int incoming = 0; incoming < sizeOf(own.loot.overflow); ++incoming) {
    for (int slot = 0; slot < sizeOf(own.kit.items); ++slot) consider(ReplaceItem{incoming, slot});
  }
  consider(DiscardOverflow{});
  return legal;
}

Verdict apply(const Table& table, Seat seat, const MatchAction& action) {
  if (const Verdict refused = judge(table.content, table.state, seat, action)) return refused;
  visitWith(
      action,
      [&](Pick pick) {
        commitThrow(table, seat, pick.sign);
        passTurn(table);
      },
      [&](Ready) { (table.state.awaitsAnswer ? afterAnswer : passTurn)(table); },
      [&](ChangeThrow change) { changeThrow(table, seat, change.sign); },
      [&](UseSkill use) { useSkill(table, seat, use.skill); },
      [&](UseItem use) { useItem(Context(table, seat, use.item)); },
      [&](PickSecond second) { table[seat].thisRound.secondThrow = second.sign; },
      [&](CallCoin call) { callCoin(table, seat, call.heads); },
      [&](TakeOffer take) { takeOffer(table, seat, take); },
      [&](ReplaceItem swap) { replaceItem(table, seat, swap); },
      [&](DiscardOverflow) { discardOverflow(table, seat); });
  return {};
}

}  // namespace srps
