#include "circuit/run/gems.h"

namespace srps::circuit {
namespace {

constexpr int mostOfAColour = 999;

}  // namespace

int worthOf(const Content& content, const Purse& gems) {
  int worth = 0;
  for (int level = 1; level <= topLevel; ++level)
    worth += gems[gemFor(level)] * content.tuning.worth[gemFor(level)];
  return worth;
}

int priceOf(const Content& content, const Ring& ring) {
  return content.tuning.forge.ringPrices[ring.level - 1];
}

int priceOf(const Content& content, Gem gem) {
  return content.tuning.worth[gem] + content.tuning.forge.markUp;
}

void pay(const Content& content, Purse& gems, int price) {
  int change = -price;
  for (int level = 1; level <= topLevel; ++level) {
    for (int& held = gems[gemFor(level)]; held > 0 && change < 0; --held)
      change += content.tuning.worth[gemFor(level)];
  }
  for (int level = topLevel; level >= 1; --level) {
    addGems(gems, gemFor(level), change / content.tuning.worth[gemFor(level)]);
    change %= content.tuning.worth[gemFor(level)];
  }
}

std::optional<Gem> gemToRaise(const Purse& gems, const Ring& ring) {
  for (int level = ring.level; level <= topLevel && ring.level < topLevel; ++level) {
    if (gems[gemFor(level)] > 0) return gemFor(level);
  }
  return std::nullopt;
}

int levelAfter(const Content& content, Gem gem, int level) {
  const Purse& worth = content.tuning.worth;
  for (int left = worth[gem]; level < topLevel && left >= worth[gemFor(level)]; ++level)
    left -= worth[gemFor(level)];
  return level;
}

void addGems(Purse& gems, Gem gem, int count) { gems[gem] = std::min(gems[gem] + count, mostOfAColour); }

}  // namespace srps::circuit
