#pragma once

#include <cstdint>
#include <variant>
#include <vector>

#include "classic/career/byes.h"
#include "classic/career/events.h"
#include "classic/career/training.h"
#include "classic/match/actions.h"
#include "text/refusal.h"

// The door to a career, for screens, bots, tests and the command line alike.
namespace srps {

/// Moves on from a phase that holds no decision: a bracket, a result, a summary.
struct Proceed {
  bool operator==(const Proceed&) const = default;
};

using CareerAction = std::variant<Proceed, TrainingAction, MatchAction, TakeBye>;

/// The same content, seed and actions give the same career on every platform.
Career newCareer(const Content& content, Identity identity, std::uint64_t seed);

Verdict judge(const Content& content, const Career& career, const CareerAction& action);

/// Empty only when the career is finished.
std::vector<CareerAction> legalActions(const Content& content, const Career& career);

/// Takes the action and whatever follows from it, up to the player's next turn, and appends what happened to
/// `events`. A refused action changes nothing.
Verdict apply(const Content& content, Career& career, const CareerAction& action, CareerEvents& events);

}  // namespace srps
