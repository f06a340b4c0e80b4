#include "classic/match/letdowns.h"

#include "classic/match/in_force.h"
#include "core/visit.h"

namespace srps {
namespace {

using Events = std::span<const MatchEvent>;

bool isTold(const Table& table, Seat seat) {
  return table.log != nullptr && table[seat].kind == SeatKind::Player;
}

/// The hints about the opponent's pick that have not been withdrawn.
Events standingHints(Events round, Seat seat) {
  for (std::size_t index = round.size(); index > 0; --index) {
    const auto* given = round[index - 1].as<HintGiven>();
    if (given != nullptr && given->seat == seat && given->hint.kind == HintKind::Withdrawn)
      return round.subspan(index);
  }
  return round;
}

std::optional<EffectId> causeOfSwitch(const Table& table, Seat seat) {
  std::optional<EffectId> hinter;
  for (const MatchEvent& event : latestRoundOf(*table.log)) {
    const auto* countered = event.as<Countered>();
    if (countered != nullptr && countered->seat == seat && table.content[*event.cause].turns == Tag::Read)
      return event.cause;
    if (const auto* given = event.as<HintGiven>(); given != nullptr && given->seat == seat)
      hinter = event.cause;
  }
  for (const Role role : {Role::KeepsFirstPick, Role::AllowsChange}) {
    if (const std::optional<EffectId> item = inRole(table, seat, role)) return item;
  }
  return hinter;
}

/// Whether the event says what became of a declared skill or a running item. An item that was stolen is
/// another copy, which never ran.
bool speaksOf(const MatchEvent& event, const Query& effect) {
  const Seat seat = effect.seat;
  const EffectId id = effect.id;
  return visitWith(
      event.what,
      [&](const Countered& countered) {
        return countered.seat == seat
                   ? countered.attempt == id && effect.content[*event.cause].turns != Tag::Powerup
                   : event.cause == id;
      },
      [&](const CameToNothing& letdown) {
        const bool isMutual = letdown.why == Letdown::Cancelled || letdown.why == Letdown::BothHadTwo;
        return letdown.seat == seat ? event.cause == id : isMutual && letdown.because == id;
      },
      [&](const auto& what) {
        if constexpr (requires { what.seat; } && !requires { what.sign; }) {
          return what.seat == seat && event.cause == id;
        } else {
          return false;
        }
      });
}

struct Reason {
  Letdown why;
  std::optional<EffectId> because{};
};

/// One seat's decided round, for the effects that nothing has yet spoken of.
class Inquest {
 public:
  Inquest(const Table& table, Seat seat, const Resolution& result)
      : table_(table), seat_(seat), result_(result), outcome_(outcomeFor(seat, result.winner)) {}

  /// Empty if it did its work.
  std::optional<Reason> on(const Effect& effect) const {
    if (effect.hooks->needsThrows && result_.reveal.forShow) return Reason{Letdown::ThrowsIgnored, decider()};
    if (effect.blocks || effect.turns) return Reason{Letdown::NothingToStop};
    switch (effect.hooks->role) {
      case Role::AllowsChange:
      case Role::KeepsFirstPick: return onChange();
      case Role::AddsThrow: return onLock().value_or(Reason{Letdown::NoBetter});
      case Role::Gambles: return Reason{Letdown::Overruled, decider()};
      case Role::BreaksTies: return onTieBreak();
      case Role::Rescues:
      case Role::Replays: return onRescue();
      case Role::PaysOnLoss: return unlessScored(Outcome::Loss, Letdown::NotLost);
      case Role::EndsMatch: return Reason{Letdown::NotWon};
      default:
        return effect.hooks->scored != nullptr ? unlessScored(Outcome::Win, Letdown::NotWon) : std::nullopt;
    }
  }

 private:
  /// The opponent's, if both have one.
  std::optional<EffectId> eithers(Role role) const {
    const std::optional<EffectId> opposing = inRole(table_, opposite(seat_), role);
    return opposing ? opposing : inRole(table_, seat_, role);
  }

  std::optional<EffectId> decider() const {
    const std::optional<EffectId> forced = eithers(Role::ForcesWin);
    return forced ? forced : eithers(Role::Gambles);
  }

  std::optional<Reason> onLock() const {
    const SeatRound& thisRound = table_[seat_].thisRound;
    return thisRound.locked ? std::optional(Reason{Letdown::Locked, thisRound.scrambledBy}) : std::nullopt;
  }

  std::optional<Reason> onChange() const {
    const SeatRound& thisRound = table_[seat_].thisRound;
    if (thisRound.pick != thisRound.firstPick) return std::nullopt;
    return onLock().value_or(Reason{Letdown::KeptThrow});
  }

  Reason onTieBreak() const {
    // A seat tries once, so of a declared and a stolen skill one is left over.
    const bool isTie = result_.reveal.throws[Seat::A] == result_.reveal.throws[Seat::B];
    return isTie ? Reason{Letdown::Outranked, table_[seat_].thisRound.stolen} : Reason{Letdown::NoTie};
  }

  Reason onRescue() const {
    if (outcome_ != Outcome::Loss) return {Letdown::NotLost};
    const std::optional<EffectId> forced = eithers(Role::ForcesWin);
    return forced ? Reason{Letdown::Overruled, forced} : Reason{Letdown::TurnedTie};
  }

  std::optional<Reason> unlessScored(Outcome needed, Letdown otherwise) const {
    if (outcome_ != needed) return Reason{otherwise};
    if (!result_.erased) return std::nullopt;
    return Reason{Letdown::Undone, inRole(table_, opposite(*result_.winner), Role::Replays)};
  }

  const Table& table_;
  Seat seat_;
  const Resolution& result_;
  Outcome outcome_;
};

/// Those that forbid or slow work unseen for as long as they run, and a delivery is for later matches.
bool waitsForAMoment(const Effect& item) {
  const Hooks& hooks = *item.hooks;
  return item.scope > Scope::Round && hooks.forbids == nullptr && hooks.matchBegins == nullptr &&
         (hooks.hasMoments() || hooks.role == Role::CallsCoin);
}

/// Whether a reward of its is still waiting to be chosen.
bool hasOffered(const SeatState& own, EffectId item) {
  return std::ranges::find(own.loot.offers, item, &Loot::Offer::cause) != own.loot.offers.end();
}

}  // namespace

void explainHints(const Table& table, const Per<Seat, Throw>& shown) {
  for (const Seat seat : every<Seat>()) {
    if (!isTold(table, seat) || !table[seat].thisRound.hint) continue;
    const Seat rival = opposite(seat);
    const Throw hinted = *table[rival].thisRound.firstPick;
    const Throw picked = *table[rival].thisRound.pick;
    std::vector<EffectId> mistaken;
    for (const MatchEvent& event : standingHints(latestRoundOf(*table.log), seat)) {
      const auto* given = event.as<HintGiven>();
      if (given != nullptr && given->seat == seat && given->hint.kind == HintKind::Crowd &&
          given->hint.sign != hinted && given->hint.sign != shown[rival])
        mistaken.push_back(*event.cause);
    }
    if (picked != hinted && shown[rival] != hinted)
      table.emit({ThrowSwitched{rival, hinted, picked}, only(seat), causeOfSwitch(table, rival)});
    for (const EffectId item : mistaken) reportLetdown(Context(table, seat, item), Letdown::Mistaken);
  }
}

void explainSpending(const Table& table, const Resolution& result) {
  for (const Seat seat : every<Seat>()) {
    if (!isTold(table, seat)) continue;
    const auto explain = [&](EffectId id) {
      const Context spent(table, seat, id);
      // An item that has come since the round began is the last round's pay.
      const auto explainsIt = [&](const MatchEvent& event) {
        return event.as<ItemMoved>() == nullptr && speaksOf(event, spent);
      };
      if (std::ranges::any_of(latestRoundOf(*table.log), explainsIt)) return;
      if (const std::optional<Reason> reason = Inquest(table, seat, result).on(table.content[id]))
        reportLetdown(spent, reason->why, reason->because);
    };
    const SeatState& own = table[seat];
    if (own.thisRound.armed) explain(*own.thisRound.active);
    for (const Running& item : own.kit.running) {
      if (table.content[item.effect].scope == Scope::Round) explain(item.effect);
    }
  }
}

void explainUnneeded(const Table& table) {
  for (const Seat seat : every<Seat>()) {
    if (!isTold(table, seat)) continue;
    for (std::size_t index = 0, end = table.log->size(); index < end; ++index) {
      const auto* use = (*table.log)[index].as<EffectUsed>();
      if (use == nullptr || use->seat != seat) continue;
      const Context item(table, seat, use->effect);
      const auto explainsIt = [&](const MatchEvent& event) { return speaksOf(event, item); };
      if (findRunning(item.own().kit, item.id) != nullptr && waitsForAMoment(item.effect()) &&
          !hasOffered(item.own(), item.id) &&
          std::ranges::none_of(Events(*table.log).subspan(index), explainsIt))
        reportLetdown(item, Letdown::NoMoment);
    }
  }
}

void reportLetdown(const Context& effect, Letdown why, std::optional<EffectId> because) {
  if (isTold(effect.table, effect.seat))
    effect.emit(CameToNothing{effect.seat, why, because}, only(effect.seat));
}

}  // namespace srps
