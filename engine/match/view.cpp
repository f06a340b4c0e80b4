#include "match/view.h"

#include <iterator>

#include "kit/items.h"
#include "match/cooldowns.h"
#include "match/in_force.h"
#include "match/throws.h"

namespace srps {
namespace {

/// Only where it is a matter of chance.
std::optional<Odds> oddsToShow(const Query& effect) {
  const Chance stated = effect.effect().chance();
  if (stated == Chance() || stated >= Chance::percent(100) || effect.effect().boosts) return std::nullopt;
  const Odds odds = oddsOf(effect);
  if (odds.value == Chance()) return std::nullopt;
  return odds;
}

Usable usable(const Query& effect, const MatchAction& action) {
  const Verdict refused = judge(effect.content, effect.state, effect.seat, action);
  return {effect.id, refused ? refused->reason : "", effect.effect().isSkill() ? effect.skillState().wait : 0,
          oddsToShow(effect)};
}

std::vector<Status> statusesOf(const Content& content, const MatchState& state, Seat holder, Seat viewer) {
  const SeatState& own = state.seats[holder];
  std::vector<Status> statuses;
  const std::optional<EffectId> declared = own.stance.armed ? own.stance.active : std::nullopt;
  for (const std::optional<EffectId> skill : {declared, own.stance.stolen}) {
    if (skill && (holder == viewer || !content[*skill].secret)) statuses.push_back({*skill});
  }
  for (const Running& running : own.kit.running) {
    statuses.push_back(
        {running.effect, running.copies, throwsLeft({content, state, holder, running.effect})});
  }
  return statuses;
}

void addKit(MatchView& view, const Content& content, const MatchState& state) {
  const SeatState& own = state.seats[view.seat];
  const auto query = [&](EffectId id) { return Query{content, state, view.seat, id}; };
  const SkillSet actives = activesOf(content, own);
  const InForce inForce(content, state, view.seat, content.index.withNumber[Number::Chance]);
  view.skills.reserve(actives.size());
  view.items.reserve(own.kit.items.size());
  view.passives.reserve(inForce.size());
  for (const EffectId skill : actives) view.skills.push_back(usable(query(skill), UseSkill{skill}));
  for (const EffectId item : own.kit.items) view.items.push_back(usable(query(item), UseItem{item}));
  for (const EffectId id : inForce) {
    if (const std::optional<Odds> odds = oddsToShow(query(id))) view.passives.push_back({id, *odds});
  }
  view.slots = slotsOf(content, own.kit.skills);
  view.nextDrop = dropOdds(content, own.kit.skills, state.decidedRounds() + 1);
  if (!own.loot.offers.empty()) view.offer = own.loot.offers.front().options;
  view.overflow = own.loot.overflow;
}

}  // namespace

MatchView viewOf(const Content& content, const MatchState& state, const MatchLog& log, Seat seat) {
  const Stance& stance = state.seats[seat].stance;
  MatchView view;
  view.seat = seat;
  view.format = state.format;
  view.round = state.round;
  view.phase = state.phase;
  view.prompt = promptFor(content, state, seat);
  view.score = state.score;
  view.pick = stance.pick;
  view.secondThrow = stance.secondThrow;
  view.mayChange = mayChangeThrow(stance);
  view.exposed = stance.exposed;
  addKit(view, content, state);
  for (const Seat holder : every<Seat>()) view.statuses[holder] = statusesOf(content, state, holder, seat);
  view.events.reserve(log.size());
  std::ranges::copy_if(log, std::back_inserter(view.events),
                       [seat](const MatchEvent& event) { return event.isVisibleTo(seat); });
  return view;
}

}  // namespace srps
