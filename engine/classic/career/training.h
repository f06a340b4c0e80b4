#pragma once

#include <variant>
#include <vector>

#include "classic/career/state.h"
#include "text/refusal.h"

// Choosing trees and buying skills. Callers go through career.h.
namespace srps {

struct ChooseTree {
  Tree tree = Tree::Mind;
  bool operator==(const ChooseTree&) const = default;
};

struct AddSkill {
  EffectId skill{};
  bool operator==(const AddSkill&) const = default;
};

/// Refunds the skill and everything below it.
struct RemoveSkill {
  EffectId skill{};
  bool operator==(const RemoveSkill&) const = default;
};

/// Goes back to the build that was last locked in.
struct RestoreBuild {
  bool operator==(const RestoreBuild&) const = default;
};

struct LockIn {
  bool operator==(const LockIn&) const = default;
};

using TrainingAction = std::variant<ChooseTree, AddSkill, RemoveSkill, RestoreBuild, LockIn>;

constexpr bool isTraining(CareerPhase phase) {
  return phase == CareerPhase::TreeChoice || phase == CareerPhase::Training || phase == CareerPhase::Tuning;
}

Verdict judgeTraining(const Content& content, const Career& career, const TrainingAction& action);
std::vector<TrainingAction> legalTraining(const Content& content, const Career& career);
/// The action is legal.
void train(const Content& content, Career& career, const TrainingAction& action);

}  // namespace srps
