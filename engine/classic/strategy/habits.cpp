#include "classic/strategy/habits.h"

#include <algorithm>
#include <utility>

namespace srps {
namespace {

using Cue = Habit::Cue;
using Response = Habit::Response;

/// Odds of 512 to 1, which allows for the 43 pairs of cue and response that are tried.
constexpr int evidenceNeeded = 9000;

/// What one occasion adds to the evidence that a response has some rate rather than its chance rate: the
/// logarithm of the ratio of the two likelihoods, in thousandths of a bit.
struct RateTest {
  int hit;
  int miss;
};

/// Rates of 1/2, 2/3 and 9/10 against 1/3.
constexpr std::array<RateTest, 3> oneThrowTests{{{585, -415}, {1000, -1000}, {1433, -2737}}};
/// Rates of 4/5, 9/10 and 39/40 against 2/3.
constexpr std::array<RateTest, 3> twoThrowTests{{{263, -737}, {433, -1737}, {548, -3737}}};

int evidenceFor(Response response, int times, int occasions) {
  int strongest = 0;
  for (const RateTest& test : response == Response::Change ? twoThrowTests : oneThrowTests) {
    strongest = std::max(strongest, times * test.hit + (occasions - times) * test.miss);
  }
  return strongest;
}

/// `last` is the exchange before in the same match, if there is one.
bool holds(Cue cue, const Exchange& now, const Exchange* last) {
  if (cue == Cue::AnyRound) return true;
  if (cue == Cue::Opening) return now.opensMatch;
  if (last == nullptr) return false;
  const Outcome outcome = outcomeOf(last->person, last->opponent);
  switch (cue) {
    case Cue::AfterWin: return outcome == Outcome::Win;
    case Cue::AfterLoss: return outcome == Outcome::Loss;
    case Cue::AfterTie: return outcome == Outcome::Tie;
    case Cue::AfterRock: return last->person == Throw::Rock;
    case Cue::AfterPaper: return last->person == Throw::Paper;
    case Cue::AfterScissors: return last->person == Throw::Scissors;
    default: return true;
  }
}

bool fits(Response response, Throw thrown, const Exchange& last) {
  switch (response) {
    case Response::Rock: return thrown == Throw::Rock;
    case Response::Paper: return thrown == Throw::Paper;
    case Response::Scissors: return thrown == Throw::Scissors;
    case Response::Repeat: return thrown == last.person;
    case Response::Change: return thrown != last.person;
    case Response::BeatOwn: return thrown == counterTo(last.person);
    case Response::LoseToOwn: return thrown == victimOf(last.person);
    case Response::CopyRival: return thrown == last.opponent;
    case Response::BeatRival: return thrown == counterTo(last.opponent);
    case Response::LoseToRival: return thrown == victimOf(last.opponent);
  }
  return false;
}

/// Leaves out responses that mean nothing after the cue, or the same as a plainer one.
std::vector<Response> responsesTo(Cue cue) {
  using enum Response;
  switch (cue) {
    case Cue::AfterAnyRound: return {Repeat, Change, BeatOwn, LoseToOwn, CopyRival, BeatRival, LoseToRival};
    case Cue::AfterWin:
    case Cue::AfterTie: return {Rock, Paper, Scissors, Repeat, Change, BeatOwn, LoseToOwn};
    case Cue::AfterLoss: return {Rock, Paper, Scissors, Repeat, Change, CopyRival, BeatRival};
    default: return {Rock, Paper, Scissors};
  }
}

Habit tally(Cue cue, Response response, std::span<const Exchange> history) {
  Habit habit{cue, response, 0, 0, 0};
  const Exchange* last = nullptr;
  for (const Exchange& now : history) {
    if (now.opensMatch) last = nullptr;
    if (holds(cue, now, last)) {
      ++habit.occasions;
      // A cue that holds with no last exchange has only responses that do not look at it.
      if (fits(response, now.person, last != nullptr ? *last : now)) ++habit.times;
    }
    last = &now;
  }
  habit.evidence = evidenceFor(response, habit.times, habit.occasions);
  return habit;
}

}  // namespace

std::vector<Habit> habitsIn(std::span<const Exchange> history) {
  using enum Cue;
  std::vector<Habit> habits;
  for (const Cue cue : {AnyRound, Opening, AfterAnyRound, AfterWin, AfterLoss, AfterTie, AfterRock,
                        AfterPaper, AfterScissors}) {
    Habit strongest{};
    for (const Response response : responsesTo(cue)) {
      const Habit habit = tally(cue, response, history);
      if (habit.evidence > strongest.evidence) strongest = habit;
    }
    if (strongest.evidence >= evidenceNeeded) habits.push_back(strongest);
  }
  std::ranges::sort(habits, {}, [](const Habit& habit) { return std::pair(-habit.evidence, habit.cue); });
  return habits;
}

Readability readabilityOf(std::span<const Exchange> history) {
  if (!habitsIn(history).empty()) return Readability::Readable;
  return history.size() < throwsToProveUnreadable ? Readability::TooFewThrows : Readability::Unreadable;
}

}  // namespace srps
