#pragma once

#include <span>

#include "classic/content/content.h"

// What the expert thinks that things are worth. The figures were found by trial in simulated careers.
namespace srps::expert {

/// What holding the item is worth, as a chance of winning some later match.
double worthOf(const Effect& item);
double worthOf(const Reward& reward);

/// Adds to `skills` whatever gives the most for its price, with the skills above it, until nothing is left
/// that it wants and can afford.
SkillSet planBuild(const Content& content, std::span<const Tree> trees, SkillSet skills, int points);

}  // namespace srps::expert
