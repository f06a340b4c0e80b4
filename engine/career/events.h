#pragma once

#include <cstdint>
#include <variant>
#include <vector>

#include "career/state.h"

namespace srps {

enum class PointsSource : std::uint8_t { Final, Consolation };

struct PointsAwarded {
  int points = 0;
  PointsSource source = PointsSource::Final;
  bool operator==(const PointsAwarded&) const = default;
};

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
using CareerEvent = std::variant<MatchEvent, PointsAwarded, TournamentEnded, SeasonEnded, CareerEnded>;
using CareerEvents = std::vector<CareerEvent>;

}  // namespace srps
