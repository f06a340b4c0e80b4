#pragma once

#include <variant>
#include <vector>

#include "classic/career/state.h"

namespace srps {

struct TournamentEnded {
  TournamentResult result;
  bool operator==(const TournamentEnded&) const = default;
};

struct SeasonEnded {
  SeasonResult result;
  bool operator==(const SeasonEnded&) const = default;
};

struct CareerEnded {
  bool inducted = false;
  bool operator==(const CareerEnded&) const = default;
};

/// Something that the player may know of. A match's secret events never leave the engine this way.
using CareerEvent = std::variant<MatchEvent, TournamentEnded, SeasonEnded, CareerEnded>;
using CareerEvents = std::vector<CareerEvent>;

}  // namespace srps
