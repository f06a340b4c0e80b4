#pragma once

#include <variant>

#include "classic/content/content.h"

// Names in braces, such as {seasons}, which text holds in place of what the rules or the moment decide.
// docs/rule-packs.md lists them and their forms.
namespace srps {

struct Placeholder {
  std::string name;
  std::variant<int, std::string> value;
};

using Placeholders = std::vector<Placeholder>;

/// Those whose values are the rules in force.
Placeholders placeholdersOf(const Content& content);
/// Those of the rules, and {name}: what anyone may say to the player.
Placeholders placeholdersOf(const Content& content, const std::string& playerName);

/// One that is not `offered` is left without its braces, unless it only has the letters of one out of order.
std::string filledIn(std::string_view text, const Placeholders& offered);

/// What is wrong with the first placeholder that is not `offered`, or has a form that does not suit it.
std::optional<std::string> placeholderProblem(std::string_view text, const Placeholders& offered);

bool holdsPlaceholder(std::string_view text, std::string_view name);

/// The value of {weighting}: "later seasons count for more", if they do.
std::string seasonWeighting(const HallOfFameRules& rules);

}  // namespace srps
