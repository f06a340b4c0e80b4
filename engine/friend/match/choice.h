#pragma once

#include <variant>

#include "circuit/bout/state.h"
#include "friend/content/rulebook.h"

// What a player chooses, unseen, in one step of a match.
namespace srps::versus {

/// It chooses nothing. Its step only brings both sides' luck to the first draft.
struct Toss {
  bool operator==(const Toss&) const = default;
};

/// One fighter's part of a draft.
struct Build {
  std::optional<int> school{};  ///< whose rings it starts with, in the first draft only
  std::vector<int> picks{};     ///< a kind of ring from each of its offers
  Jewellery jewellery{};

  bool operator==(const Build&) const = default;
};
using Draft = std::vector<Build>;

using Choice = std::variant<Toss, Draft, Signs, Keep>;

/// As it is stored and sent. It names everything, and holds no place in any list.
std::string textOf(const Content& content, Choice choice);
/// Empty if the text is no choice. It may still be an illegal one.
std::optional<Choice> choiceIn(const Content& content, std::string_view text);

}  // namespace srps::versus
