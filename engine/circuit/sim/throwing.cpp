#include "circuit/sim/throwing.h"

#include "circuit/bout/bout.h"
#include "circuit/sim/best.h"

namespace srps::circuit {
namespace {

using enum Side;

/// The player's life lasts the run, and a foe's only the bout.
std::int64_t worthOf(BoutView bout, const Cell& cell) {
  const int life = bout.kit(Seat::Player).life;
  return cell.dealt - 2 * cell.taken + (cell.fells ? life / 10 : 0) - (cell.falls ? life : 0);
}

}  // namespace

Signs biggestSigns(BoutView bout) {
  const Per<Side, Per<Throw, int>> strikes = strikesOf(bout, Seat::Player);
  return bestOf(legalSigns(bout, Seat::Player),
                [&](Signs pair) { return strikes[Left][pair[Left]] + strikes[Right][pair[Right]]; });
}

Keep biggestKeep(BoutView bout) {
  const Table table = tableOf(bout, Seat::Player);
  const Side hand = bestOf(
      every<Side>(), [&](Side side) { return std::max(table[side][Left].net(), table[side][Right].net()); });
  return {hand, canDash(bout, Seat::Player) && (table[hand][Left].falls || table[hand][Right].falls)};
}

Per<Side, std::int64_t> prospectsOf(BoutView bout) {
  const Table table = tableOf(bout, Seat::Player);
  const int left = chanceOfLeft(bout).basisPoints;
  Per<Side, std::int64_t> prospects;
  for (const Side side : every<Side>())
    prospects[side] =
        worthOf(bout, table[side][Left]) * left + worthOf(bout, table[side][Right]) * (Chance::scale - left);
  return prospects;
}

std::int64_t prospectOf(BoutView bout, const Tell& tell, Signs signs) {
  std::int64_t total = 0;
  int count = 0;
  BoutState shown = bout.state;
  for (const Signs opposing : legalSigns(bout, Seat::Foe)) {
    if (!tell.allows(opposing)) continue;
    showSigns(shown, {{signs, opposing}});
    total += std::ranges::max(prospectsOf({bout.lineup, shown}).values);
    ++count;
  }
  return total / std::max(count, 1);
}

Signs readSigns(BoutView bout, const Tell& tell) {
  return bestOf(legalSigns(bout, Seat::Player), [&](Signs pair) { return prospectOf(bout, tell, pair); });
}

Keep readKeep(BoutView bout) {
  const Per<Side, std::int64_t> prospects = prospectsOf(bout);
  const Side hand = prospects[Right] > prospects[Left] ? Right : Left;
  return {hand, canDash(bout, Seat::Player) && prospects[hand] < 0};
}

}  // namespace srps::circuit
