#pragma once

#include "circuit/hands/hands.h"

// What gems are worth, and what they do. Prices are in white gems.
namespace srps::circuit {

/// A red gem is never spent on a price.
int worthOf(const Content& content, const Purse& gems);
int priceOf(const Content& content, const Ring& ring);
int priceOf(const Content& content, Gem gem);
/// Spends the least gems first, and takes its change in the finest. They must be worth enough.
void pay(const Content& content, Purse& gems, int price);

/// The least gem that can raise a ring of that level: white for level 1, and so on.
constexpr Gem gemFor(int level) { return static_cast<Gem>(level - 1); }
constexpr Gem nextAfter(Gem gem) { return static_cast<Gem>(static_cast<int>(gem) + 1); }
/// The least of `gems` that can raise the ring.
std::optional<Gem> gemToRaise(const Purse& gems, const Ring& ring);
/// A finer gem than is needed gives as many levels as it is worth.
int levelAfter(const Content& content, Gem gem, int level);

void addGems(Purse& gems, Gem gem, int count);

}  // namespace srps::circuit
