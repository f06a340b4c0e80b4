#include "circuit/bout/foe.h"

#include "circuit/bout/bout.h"

namespace srps::circuit {
namespace {

using enum Side;

const Foe& foeOf(BoutView bout) { return *bout.kit(Seat::Foe).foe; }

std::optional<Side> handWith(Signs signs, std::optional<Throw> sign) {
  if (signs[Left] == sign) return Left;
  return signs[Right] == sign ? std::optional(Right) : std::nullopt;
}

Side hardestOf(BoutView bout) {
  const auto strike = [&](Side side) {
    return strikeOf(bout, Seat::Foe, side, bout.corner(Seat::Foe).signs[side]).amount;
  };
  return strike(Right) > strike(Left) ? Right : Left;
}

Side safestOf(const Table& table) {
  const auto worst = [&](Side side) { return std::min(table[side][Left].net(), table[side][Right].net()); };
  return worst(Right) > worst(Left) ? Right : Left;
}

/// The share of Left in the seat's half of the table's equilibrium, in hundredths of a percent.
std::int64_t equilibriumOf(const Table& table) {
  const std::int64_t a = table[Left][Left].net();
  const std::int64_t b = table[Left][Right].net();
  const std::int64_t c = table[Right][Left].net();
  const std::int64_t d = table[Right][Right].net();
  const bool hasSaddle = std::max(std::min(a, b), std::min(c, d)) == std::min(std::max(a, c), std::max(b, d));
  if (hasSaddle) return safestOf(table) == Left ? Chance::scale : 0;
  return Chance::scale * (d - c) / (a - b - c + d);
}

/// What does best if the player keeps each sign as often as they have in this bout.
Side answerToHabits(BoutView bout, const Table& table) {
  const Corner& player = bout.corner(Seat::Player);
  const auto worth = [&](Side side) {
    return std::int64_t{table[side][Left].net()} * (1 + player.kept[player.signs[Left]]) +
           std::int64_t{table[side][Right].net()} * (1 + player.kept[player.signs[Right]]);
  };
  return worth(Right) > worth(Left) ? Right : Left;
}

}  // namespace

bool Tell::allows(Signs pair) const {
  return signs[Left].value_or(pair[Left]) == pair[Left] &&
         signs[Right].value_or(pair[Right]) == pair[Right] && (!somewhere || handWith(pair, somewhere));
}

std::vector<Likelihood> likelySigns(BoutView bout) {
  const Tell habit{{}, foeOf(bout).alwaysShows};
  const Per<Side, Per<Throw, int>> strikes = strikesOf(bout, Seat::Foe);
  std::vector<Likelihood> pairs;
  pairs.reserve(6);
  for (const Signs pair : legalSigns(bout, Seat::Foe)) {
    if (habit.allows(pair))
      pairs.push_back({pair, 1 + strikes[Left][pair[Left]] + strikes[Right][pair[Right]]});
  }
  return pairs;
}

Signs chooseSigns(BoutView bout, Dice& dice) {
  const std::vector<Likelihood> pairs = likelySigns(bout);
  int total = 0;
  for (const Likelihood& pair : pairs) total += pair.weight;
  int roll = dice.below(total);
  return std::ranges::find_if(pairs, [&](const Likelihood& pair) { return (roll -= pair.weight) < 0; })
      ->signs;
}

Tell tellOf(BoutView bout, Signs chosen) {
  Tell tell{{}, foeOf(bout).alwaysShows};
  if (foeOf(bout).rank <= Rank::Brute) tell.signs[Left] = chosen[Left];
  if (const std::optional<Side> pinned = pinnedHand(bout, Seat::Foe)) tell.signs[*pinned] = chosen[*pinned];
  return tell;
}

std::optional<Side> leaningOf(BoutView bout) {
  const Corner& own = bout.corner(Seat::Foe);
  std::optional<Side> hand;
  switch (bout.content().tempers[foeOf(bout).temper].keeps) {
    case Leaning::Equilibrium: return std::nullopt;
    case Leaning::Safest: return safestOf(tableOf(bout, Seat::Foe));
    case Leaning::Left: return Left;
    case Leaning::Copy: hand = handWith(own.signs, bout.corner(Seat::Player).lastKept); break;
    case Leaning::Avenge:
      if (own.footing.lastHurtBy) hand = handWith(own.signs, counterTo(*own.footing.lastHurtBy));
      break;
    case Leaning::Hardest: break;
  }
  return hand ? *hand : hardestOf(bout);
}

Chance chanceOfLeft(BoutView bout) {
  const RoundTuning& tuning = bout.content().tuning.round;
  const Chance follows = bout.lineup.followsTemper();
  if (const std::optional<Side> leaning = leaningOf(bout))
    return *leaning == Left ? follows : Chance{Chance::scale - follows.basisPoints};
  const Table table = tableOf(bout, Seat::Foe);
  const int leans = tuning.bossLeans.basisPoints;
  return {static_cast<int>(equilibriumOf(table) * (Chance::scale - leans) / Chance::scale) +
          (answerToHabits(bout, table) == Left ? leans : 0)};
}

Keep chooseKeep(BoutView bout, Dice& dice) { return {dice.decides(chanceOfLeft(bout)) ? Left : Right}; }

}  // namespace srps::circuit
