// Random builds, played at random against the rivals' own policies, and judged only by what the player is
// shown.
#include <gtest/gtest.h>

#include "classic/match/futility.h"
#include "classic/match/hooks.h"
#include "classic/match/loot_plan.h"
#include "classic/match/narration.h"
#include "classic/npc/npc.h"
#include "support/careers.h"
#include "support/random_match.h"
#include "support/words.h"

namespace srps::test {
namespace {

using Events = std::span<const MatchEvent>;
constexpr int matches = 2250;

/// `beforeAction` sees each of the player's actions before it is taken.
void playOut(LiveMatch& match, Dice& dice,
             const std::function<void(const MatchAction&)>& beforeAction = nullptr) {
  while (const std::optional<Seat> actor = actorOf(match.state)) {
    if (actor == Seat::B) {
      playNpcTurn(tableOf(match), Seat::B, {1 + dice.below(5), dice.pickFrom(every<PowerupPolicy>())});
      continue;
    }
    const MatchAction action = dice.pickFrom(legalActions(content(), match.state, Seat::A));
    if (beforeAction) beforeAction(action);
    apply(tableOf(match), Seat::A, action);
  }
}

/// One throw, from its start to the next one's.
struct SeenRound {
  Events events;
  ThrowsRevealed reveal;
  RoundSettled settled;

  template <class T, class Predicate>
  bool has(Predicate fits) const {
    return std::ranges::any_of(events, [&](const MatchEvent& event) {
      return event.as<T>() != nullptr && event.cause && fits(*event.as<T>(), *event.cause) &&
             !narrate(content(), event, {{"A", "B"}}).empty();
    });
  }

  std::string told() const {
    std::string text;
    for (const MatchEvent& event : events) text += inEnglish(narrate(content(), event, {{"A", "B"}})) + "\n";
    return text;
  }
};

template <class T>
const T* firstOf(Events events) {
  const auto found =
      std::ranges::find_if(events, [](const MatchEvent& event) { return event.as<T>() != nullptr; });
  return found != events.end() ? found->template as<T>() : nullptr;
}

void forEachRound(const std::function<void(const SeenRound&)>& check) {
  RandomStream dice(4);
  for (int game = 0; game < matches && !testing::Test::HasFailure(); ++game) {
    LiveMatch match = randomMatch(dice);
    playOut(match, dice);
    const MatchLog seen = viewOf(content(), match.state, match.log, Seat::A).events;
    for (Events rest = seen; !rest.empty();) {
      const Events round = latestRoundOf(rest);
      rest = rest.first(rest.size() - std::min(round.size() + 1, rest.size()));
      if (const auto* settled = firstOf<RoundSettled>(round))
        check({round, *firstOf<ThrowsRevealed>(round), *settled});
    }
  }
}

Role roleOf(EffectId id) { return content()[id].hooks->role; }

TEST(EveryResult, ThatDiffersFromItsThrowsHasALineThatNamesTheCause) {
  int differing = 0;
  forEachRound([&](const SeenRound& round) {
    const std::optional<Seat> winner = round.settled.winner;
    const Outcome byThrows = outcomeOf(round.reveal.throws[Seat::A], round.reveal.throws[Seat::B]);
    const auto worked = [&](Role role, std::optional<Seat> seat = std::nullopt) {
      return round.has<EffectFired>([&](const EffectFired& fired, EffectId cause) {
        return roleOf(cause) == role && fired.result == Result::Worked &&
               fired.seat == seat.value_or(fired.seat);
      });
    };
    const auto countered = [&](Role role) {
      return round.has<Countered>(
          [&](const Countered& each, EffectId) { return roleOf(each.attempt) == role; });
    };
    for (const Seat seat : every<Seat>()) {
      if (worked(Role::BreaksTies, seat) || worked(Role::ForcesWin, seat)) {
        EXPECT_EQ(winner, seat) << round.told();
      }
    }
    EXPECT_EQ(round.settled.erased, worked(Role::Replays)) << round.told();
    if (round.reveal.forShow) {
      const bool gambled = round.has<EffectFired>(
          [](const EffectFired&, EffectId cause) { return roleOf(cause) == Role::Gambles; });
      const bool cancelled = round.has<CameToNothing>(
          [](const CameToNothing& each, EffectId) { return each.why == Letdown::Cancelled; });
      EXPECT_TRUE(byThrows == Outcome::Tie ? cancelled
                                           : gambled || countered(Role::Gambles) || worked(Role::ForcesWin))
          << round.told();
    }
    if (byThrows == outcomeFor(Seat::A, winner)) return;
    ++differing;
    EXPECT_TRUE(winner ? worked(Role::BreaksTies) || countered(Role::BreaksTies) : worked(Role::Rescues))
        << round.told();
  });
  EXPECT_GT(differing, 100);
}

TEST(EveryHint, ThatProvesWrongHasALineThatNamesTheCause) {
  int wrong = 0;
  forEachRound([&](const SeenRound& round) {
    std::vector<Hint> hints;
    for (const MatchEvent& event : round.events) {
      const auto* given = event.as<HintGiven>();
      if (given == nullptr) continue;
      hints.push_back(given->hint);
      if (given->hint.kind == HintKind::Withdrawn) hints.clear();
    }
    const bool switched = round.has<ThrowSwitched>([](const ThrowSwitched&, EffectId) { return true; }) ||
                          round.has<EffectFired>([](const EffectFired& fired, EffectId cause) {
                            return fired.seat == Seat::B && roleOf(cause) == Role::AddsThrow;
                          });
    const bool crowdErred = round.has<CameToNothing>(
        [](const CameToNothing& each, EffectId) { return each.why == Letdown::Mistaken; });
    for (const Hint hint : hints) {
      if (round.reveal.forShow ||
          (hint.sign == round.reveal.throws[Seat::B]) != (hint.kind == HintKind::RuledOut))
        continue;
      ++wrong;
      EXPECT_TRUE(switched || (hint.kind == HintKind::Crowd && crowdErred)) << round.told();
    }
  });
  EXPECT_GT(wrong, 100);
}

/// Whether the player can see it work without a word said.
bool plainlyWorked(const SeenRound& round, const Effect& spent) {
  const bool changedThrow = countIf(round.events, [](const MatchEvent& event) {
                              return event.as<ThrowPicked>() != nullptr && !event.cause;
                            }) > 1;
  const Outcome scored = round.settled.erased ? Outcome::Tie : outcomeFor(Seat::A, round.settled.winner);
  if (spent.behaviour == "allow_change" || spent.behaviour == "keep_both")
    return changedThrow && !round.reveal.forShow;
  if (spent.behaviour == "rewarded_change") return changedThrow;
  if (spent.behaviour == "dizzy") return !round.reveal.forShow;
  if (spent.behaviour == "cookie") return scored == Outcome::Win;  // its pay may be waiting to be chosen
  if (spent.behaviour == "pay_on_loss") return scored == Outcome::Loss;
  return spent.behaviour == "rewind";
}

TEST(EverythingSpentOnARound, PlainlyWorksOrHasALineOfItsOwn) {
  forEachRound([](const SeenRound& round) {
    for (std::size_t index = 0; index < round.events.size(); ++index) {
      const auto* use = round.events[index].as<EffectUsed>();
      if (use == nullptr || use->seat != Seat::A) continue;
      const EffectId id = use->effect;
      const Effect& spent = content()[id];
      if ((!spent.isSkill() && spent.scope != Scope::Round) || plainlyWorked(round, spent)) continue;
      const auto namesIt = [&](const MatchEvent& event) {
        const auto* countered = event.as<Countered>();
        const auto* letdown = event.as<CameToNothing>();
        return (event.cause == id && event.as<ThrowPicked>() == nullptr) ||
               (countered != nullptr && countered->attempt == id) ||
               (letdown != nullptr && letdown->because == id);
      };
      EXPECT_TRUE(std::ranges::any_of(round.events.subspan(index), namesIt)) << spent.id << "\n"
                                                                             << round.told();
    }
  });
}

void expectNothingCameOf(EffectId id, Events sinceUse) {
  for (const MatchEvent& event : sinceUse) {
    const auto* fired = event.as<EffectFired>();
    const auto* moved = event.as<ItemMoved>();
    const auto* countered = event.as<Countered>();
    // A restart or a refund opens the question again.
    if (event.as<MatchRestarted>() != nullptr || (fired != nullptr && fired->result == Result::Refunded) ||
        (event.as<RoundSettled>() != nullptr && content()[id].scope == Scope::Round) ||
        (event.as<RoundSettled>() != nullptr && content()[id].isSkill()))
      break;
    if (event.cause != id) continue;
    EXPECT_FALSE(fired != nullptr && fired->seat == Seat::A && fired->result == Result::Worked)
        << content()[id].id;
    EXPECT_FALSE(moved != nullptr && moved->seat == Seat::A) << content()[id].id;
    EXPECT_FALSE(countered != nullptr && countered->seat == Seat::B &&
                 content()[countered->attempt].blocks != Tag::Active)
        << content()[id].id;
  }
}

TEST(EveryUse, ThatIsRefusedAsFutileDoesNothingWhenItIsForced) {
  RandomStream dice(5);
  int futile = 0;
  for (int game = 0; game < matches; ++game) {
    LiveMatch match = randomMatch(dice);
    std::vector<std::pair<std::size_t, EffectId>> uses;
    playOut(match, dice, [&](const MatchAction& action) {
      std::optional<EffectId> id;
      if (const auto* skill = std::get_if<UseSkill>(&action)) id = skill->skill;
      if (const auto* item = std::get_if<UseItem>(&action)) id = item->item;
      if (id && futilityOf(content(), match.state, Seat::A, *id)) uses.emplace_back(match.log.size(), *id);
    });
    for (const auto& [start, id] : uses) {
      ++futile;
      expectNothingCameOf(id, Events(match.log).subspan(start));
    }
  }
  EXPECT_GT(futile, 100);
}

TEST(EveryLootPlan, EndsWithExactlyTheItemsThatItKeeps) {
  RandomStream dice(6);
  int plans = 0;
  for (int game = 0; game < 400; ++game) {
    LiveMatch match = randomMatch(dice);
    playOut(match, dice, [&](const MatchAction&) {
      LiveMatch trial = match;
      const auto look = [&] { return viewOf(content(), trial.state, {}, Seat::A); };
      if (look().prompt != Prompt::Offer && look().prompt != Prompt::Overflow) return;
      ++plans;
      LootPlan plan(content(), look());
      const int count = sizeOf(plan.candidates());
      const int wanted = dice.below(count);
      plan.leave(dice.below(count));
      plan.keep(wanted);
      EXPECT_TRUE(plan.keeps(wanted));
      while (const std::optional<MatchAction> step = plan.nextStep(look()))
        ASSERT_FALSE(apply(tableOf(trial), Seat::A, *step));
      std::vector<EffectId> held = trial.state.seats[Seat::A].kit.items;
      for (int index = 0; index < count; ++index) {
        if (!plan.keeps(index)) continue;
        const auto copy = std::ranges::find(held, plan.candidates()[index].item);
        ASSERT_NE(copy, held.end());
        held.erase(copy);
      }
      // Only a copy from Probability Storm can be more than was planned, or be asked about again.
      if (!trial.state.seats[Seat::A].kit.skills.has(*content().findEffect("MYSTIC.1.1.2.2"))) {
        EXPECT_TRUE(held.empty());
        EXPECT_TRUE(trial.state.seats[Seat::A].loot.empty());
      }
    });
  }
  EXPECT_GT(plans, 100);
}

}  // namespace
}  // namespace srps::test
