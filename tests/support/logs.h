#pragma once

#include "classic/career/state.h"

// Finished matches, written out by hand.
namespace srps::test {

EffectId effectNamed(std::string_view id);

/// `rounds` is pairs of throws, the player's first: "PR SS RP". `opening` happens in round 1, before the
/// reveal.
MatchRecord matchOf(CompetitorId opponent, std::string_view rounds, const MatchLog& opening = {});

/// The events of a read that the player gets.
MatchLog readOf(Strategy strategy, bool isTrue);

}  // namespace srps::test
