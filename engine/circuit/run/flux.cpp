#include "circuit/run/flux.h"

namespace srps::circuit {
namespace {

constexpr int sides = 6;
/// No net goes further from 0 than this, before sure successes.
constexpr int reach = 2 * FluxCheck::plainDice + FluxCheck::mostBoons;

/// The ways to each net, from -reach.
using Ways = std::array<std::int64_t, 2 * reach + 1>;

/// `worths` are equally likely.
Ways after(const Ways& ways, const std::vector<int>& worths) {
  Ways next{};
  for (int net = 0; net <= 2 * reach; ++net) {
    if (ways[net] == 0) continue;
    for (const int worth : worths) next[net + worth] += ways[net];
  }
  return next;
}

}  // namespace

int FluxCheck::worthOf(Die die, int face) const {
  constexpr Per<Faces, int> leastSuccess{{5, 6, 4}};
  constexpr Per<Faces, int> mostFailure{{2, 1, 2}};
  if (face >= leastSuccess[faces]) return die == Die::Bane ? 0 : 1;
  return face <= mostFailure[faces] && die != Die::Boon ? -1 : 0;
}

std::optional<Die> FluxCheck::addedBy(int face) const {
  if (dice == Temperament::Resonant && face == sides) return Die::Boon;
  return dice == Temperament::Discordant && face == 1 ? std::optional(Die::Bane) : std::nullopt;
}

int FluxRoll::net() const {
  int total = check.sureSuccesses();
  for (const Face& face : faces) total += check.worthOf(face.die, face.pips);
  return total;
}

FluxRoll roll(const FluxCheck& check, Dice& dice) {
  FluxRoll rolled{check, {}};
  const auto cast = [&](Die die) { rolled.faces.push_back({die, 1 + dice.below(sides)}); };
  for (int die = 0; die < FluxCheck::plainDice; ++die) cast(Die::Plain);
  for (int die = 0; die < check.boons(); ++die) cast(Die::Boon);
  for (int die = 0; die < FluxCheck::plainDice; ++die) {
    if (const std::optional<Die> added = check.addedBy(rolled.faces[die].pips)) cast(*added);
  }
  return rolled;
}

Odds oddsOf(const FluxCheck& check) {
  // A plain die is counted together with the one that it may add.
  std::vector<int> plain;
  std::vector<int> boon;
  for (int face = 1; face <= sides; ++face) {
    boon.push_back(check.worthOf(Die::Boon, face));
    const std::optional<Die> added = check.addedBy(face);
    for (int next = 1; next <= sides; ++next)
      plain.push_back(check.worthOf(Die::Plain, face) + (added ? check.worthOf(*added, next) : 0));
  }
  Ways ways{};
  ways[reach] = 1;
  for (int die = 0; die < FluxCheck::plainDice + check.boons(); ++die)
    ways = after(ways, die < FluxCheck::plainDice ? plain : boon);

  Odds odds{.outOf = 0};
  for (int net = -reach; net <= reach; ++net) {
    const int margin = net + check.sureSuccesses() - check.needed();
    odds.outOf += ways[net + reach];
    odds.passes += margin >= 0 ? ways[net + reach] : 0;
    odds.extras += ways[net + reach] * std::max(margin, 0);
  }
  return odds;
}

}  // namespace srps::circuit
