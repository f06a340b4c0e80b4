#include "classic/match/view.h"

#include <iterator>

#include "classic/kit/items.h"
#include "classic/match/cooldowns.h"
#include "classic/match/in_force.h"
#include "classic/match/throws.h"

namespace srps {
namespace {

/// Odds are shown only where it is a matter of chance.
bool hasOddsToShow(const Effect& effect) {
  return effect.chance() > Chance() && effect.chance() < Chance::percent(100) && !effect.boosts;
}

template <class T>
std::vector<T> emptied(std::vector<T>& list) {
  list.clear();
  return std::move(list);
}

// These two fill the entry in where it lies: copying one that has just been built stalls the processor.

void addUsable(std::vector<Usable>& list, const Query& effect, const Verdict& refused) {
  Usable& usable = list.emplace_back();
  usable.effect = effect.id;
  if (refused) usable.refused = refused;
  if (effect.effect().isSkill()) usable.wait = effect.skillState().wait;
  if (!hasOddsToShow(effect.effect())) return;
  if (const Odds odds = oddsOf(effect); odds.value > Chance()) usable.odds = odds;
}

void addPassive(std::vector<PassiveOdds>& list, const Query& effect) {
  if (!hasOddsToShow(effect.effect())) return;
  PassiveOdds& passive = list.emplace_back();
  passive.effect = effect.id;
  passive.odds = oddsOf(effect);
  if (passive.odds.value == Chance()) list.pop_back();
}

void addStatuses(MatchView& view, const Content& content, const MatchState& state, Seat holder) {
  const SeatState& own = state.seats[holder];
  std::vector<Status>& statuses = view.statuses[holder];
  const std::optional<EffectId> declared = own.thisRound.armed ? own.thisRound.active : std::nullopt;
  for (const std::optional<EffectId> skill : {declared, own.thisRound.stolen}) {
    if (skill && (holder == view.seat || !content[*skill].secret)) statuses.push_back({*skill});
  }
  for (const Running& running : own.kit.running) {
    statuses.push_back(
        {running.effect, running.copies, throwsLeft({content, state, holder, running.effect})});
  }
}

void addKit(MatchView& view, const Content& content, const MatchState& state) {
  const SeatState& own = state.seats[view.seat];
  const auto query = [&](EffectId id) { return Query{content, state, view.seat, id}; };
  const Umpire umpire(content, state, view.seat);
  view.prompt = umpire.prompt();
  for (const EffectId skill : activesOf(content, own))
    addUsable(view.skills, query(skill), umpire.judge(UseSkill{skill}));
  for (const EffectId item : own.kit.items) addUsable(view.items, query(item), umpire.judge(UseItem{item}));
  for (const EffectId id : InForce(content, state, view.seat, content.index.withNumber[Number::Chance]))
    addPassive(view.passives, query(id));
  view.slots = slotsOf(content, own.kit.skills);
  view.nextDrop = dropOdds(content, own.kit.skills, state.decidedRounds() + 1);
  for (const Loot::Offer& offer : own.loot.offers) view.offers.push_back(offer.options);
  view.overflow = own.loot.overflow;
}

}  // namespace

MatchView viewOf(const Content& content, const MatchState& state, const MatchLog& log, Seat seat,
                 MatchView spent) {
  const SeatRound& thisRound = state.seats[seat].thisRound;
  MatchView view;
  view.skills = emptied(spent.skills);
  view.items = emptied(spent.items);
  view.passives = emptied(spent.passives);
  view.events = emptied(spent.events);
  for (const Seat holder : every<Seat>()) view.statuses[holder] = emptied(spent.statuses[holder]);

  view.seat = seat;
  view.format = state.format;
  view.round = state.round;
  view.phase = state.phase;
  view.score = state.score;
  view.pick = thisRound.pick;
  view.secondThrow = thisRound.secondThrow;
  view.mayChange = mayChangeThrow(thisRound);
  view.exposed = thisRound.exposed;
  addKit(view, content, state);
  for (const Seat holder : every<Seat>()) addStatuses(view, content, state, holder);
  std::ranges::copy_if(log, std::back_inserter(view.events),
                       [seat](const MatchEvent& event) { return event.isVisibleTo(seat); });
  return view;
}

bool isGutCheckEventful(const MatchView& view) {
  if (view.prompt != Prompt::None || view.mayChange || view.exposed) return true;
  return view.events.empty() || view.events.back().as<ThrowPicked>() == nullptr || view.events.back().cause;
}

}  // namespace srps
