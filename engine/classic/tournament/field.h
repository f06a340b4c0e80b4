#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "classic/content/content.h"
#include "core/dice.h"

namespace srps {

/// Names one competitor. What the number means is up to whoever runs the tournament.
enum class CompetitorId : std::uint16_t {};

struct Entrant {
  CompetitorId id{};
  int elo = 0;
  int level = 0;  ///< 1 is a local; 0 is someone who enters only by invitation
};

/// The field of a tournament, top seed first.
///
/// Places go to `invited`, then to the best-rated eligible candidates, then to one local if there is none
/// yet, then by lot. Candidates who are invited too are not counted twice.
std::vector<CompetitorId> drawField(const Content& content, int tier, std::span<const Entrant> invited,
                                    std::span<const Entrant> candidates, Dice& dice);

}  // namespace srps
