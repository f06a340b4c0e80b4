#include "circuit/sim/throwing.h"

#include "circuit/advice/judge.h"
#include "circuit/bout/bout.h"
#include "circuit/sim/best.h"

namespace srps::circuit {
namespace {

using enum Side;

float meanStrikeOf(BoutView bout, Seat seat) {
  int total = 0;
  for (const auto& hand : strikesOf(bout, seat).values) {
    for (const int strike : hand.values) total += strike;
  }
  return real(total) / 6 + 1;
}

float leftIn(BoutView shown) { return real(chanceOfLeft(shown).basisPoints) / Chance::scale; }

}  // namespace

Signs biggestSigns(BoutView bout, const Tell& tell) {
  const std::optional<Throw> told = tell.somewhere ? tell.somewhere : tell.signs[Left];
  const Per<Side, Per<Throw, int>> strikes = strikesOf(bout, Seat::Player);
  return bestOf(legalSigns(bout, Seat::Player), [&](Signs pair) {
    return std::pair(told && !contains(pair.values, victimOf(*told)),
                     strikes[Left][pair[Left]] + strikes[Right][pair[Right]]);
  });
}

Keep biggestKeep(BoutView bout) {
  const Call call = bestOf(every<Call>(), [&](Call each) {
    return canCall(bout, Seat::Player, each) ? static_cast<int>(each) : 0;
  });
  const Table table = tableOf(bout, Seat::Player, {.call = call});
  const Side hand =
      bestOf(every<Side>(), [&](Side side) { return table[side][Left].net() + table[side][Right].net(); });
  return {hand, canDash(bout, Seat::Player) && (table[hand][Left].falls || table[hand][Right].falls), call};
}

Reader::Reader(BoutView bout)
    : bout_(bout), blow_(meanStrikeOf(bout, Seat::Foe)), theirs_(likelySigns(bout)) {
  const RoundTuning& tuning = bout.content().tuning.round;
  const float strike = meanStrikeOf(bout, Seat::Player);
  int lifeToTake = 0;
  for (const Fighter& fighter : bout.corner(Seat::Foe).crew) lifeToTake += fighter.life;
  const float lastRound = real(bout.state.round) + real(lifeToTake) / strike;
  const float fatigue = std::clamp(lastRound - real(tuning.fatigueFrom - 2), 0.0F, 4.0F) * 5;
  lifeSaved_ = (blow_ * 0.3F + fatigue) / strike;
}

/// Life lasts the run, and shields only the bout.
float Reader::worthOf(const Cell& cell) const {
  return real(cell.dealt) * lifeSaved_ - real(cell.lifeLost) - real(cell.taken - cell.lifeLost) * 0.6F +
         (cell.fells ? blow_ / 5 : 0) + (cell.outcome == Outcome::Win ? 0.5F : 0) - (cell.falls ? 200.0F : 0);
}

std::pair<Keep, float> Reader::bestKeep(BoutView shown, Keep with, float chanceOfLeft) const {
  const Table table = tableOf(shown, Seat::Player, with);
  Per<Side, float> worths;
  for (const Side side : every<Side>())
    worths[side] =
        worthOf(table[side][Left]) * chanceOfLeft + worthOf(table[side][Right]) * (1 - chanceOfLeft);
  with.hand = worths[Right] > worths[Left] ? Right : Left;
  return {with, worths[with.hand]};
}

float Reader::prospectOf(const Tell& tell, Signs signs) const {
  float total = 0;
  float weights = 0;
  BoutState state = bout_.state;
  const BoutView shown{bout_.lineup, state};
  for (const auto& [opposing, weight] : theirs_) {
    if (!tell.allows(opposing)) continue;
    showSigns(state, {{signs, opposing}});
    total += bestKeep(shown, {}, leftIn(shown)).second * real(weight);
    weights += real(weight);
  }
  return total / std::max(weights, 1.0F);
}

Signs Reader::signs(const Tell& tell) const {
  std::vector<Signs> pairs = legalSigns(bout_, Seat::Player);
  for (const Throw sign : every<Throw>()) {
    if (!checkSigns(bout_, Seat::Player, {{sign, sign}})) pairs.push_back({{sign, sign}});
  }
  // Heart Hands is worth keeping for a better moment.
  return bestOf(pairs, [&](Signs pair) {
    return prospectOf(tell, pair) - (pair[Left] == pair[Right] ? blow_ / 12 : 0);
  });
}

Keep Reader::keep() const {
  const float left = leftIn(bout_);
  const bool isBoss = bout_.kit(Seat::Foe).foe->rank == Rank::Boss;
  std::vector<std::pair<Keep, float>> options;
  for (const Call call : every<Call>()) {
    for (const bool dashes : {false, true}) {
      if (checkKeep(bout_, Seat::Player, {Left, dashes, call})) continue;
      // So are a dash and a skill.
      const float calls = Per<Call, float>{{0, 1, 1, 2}}[call];
      options.push_back(bestKeep(bout_, {Left, dashes, call}, left));
      options.back().second -= blow_ * ((dashes ? 0.25F : 0) + calls * (isBoss ? 0.12F : 0.18F));
    }
  }
  return bestOf(options, [](const auto& option) { return option.second; }).first;
}

}  // namespace srps::circuit
