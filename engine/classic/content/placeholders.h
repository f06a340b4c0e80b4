#pragma once

#include <variant>

#include "classic/content/content.h"

// Names in braces, such as {seasons}, which text holds in place of what the rules or the moment decide.
// docs/rule-packs.md lists them and their forms.
namespace srps {

struct Placeholder {
  std::string name;
  std::variant<int, Message> value;
};

using Placeholders = std::vector<Placeholder>;

/// Those whose values are the rules in force.
Placeholders placeholdersOf(const Content& content);
/// Those of the rules, and {name}: what anyone may say to the player.
Placeholders placeholdersOf(const Content& content, const std::string& playerName);

/// Text as a rule pack writes it, as a message. A placeholder that is not `offered` is left without its
/// braces, unless it only has the letters of one out of order. scripts/text/extract.js makes the same
/// patterns of data/.
Message messageOf(std::string_view text, const Placeholders& offered = {});

/// Something that a rival says to the player.
Message spokenLine(const Content& content, std::string_view text, const std::string& playerName);

/// With the braces taken off each.
std::string withoutPlaceholders(std::string_view text);

/// What is wrong with the first placeholder that is not `offered`, or has a form that does not suit it. Empty
/// if there is none.
Message placeholderProblem(std::string_view text, const Placeholders& offered);

bool holdsPlaceholder(std::string_view text, std::string_view name);

/// The value of {weighting}: "later seasons count for more", if they do.
Phrase seasonWeighting(const HallOfFameRules& rules);

}  // namespace srps
