#pragma once

#include "classic/side_games/contest.h"
#include "core/days.h"
#include "text/language.h"

// A short tournament that a code decides wholly. The daily challenge's code is its UTC date.
namespace srps {

/// In lower case, and without the punctuation that a sentence may have left after a link. Empty unless it is
/// then 1 to 32 letters, digits and hyphens.
std::optional<std::string> challengeCode(std::string_view text);

/// One try at a challenge.
struct ChallengeEntry {
  std::string code;
  /// True of any try but the first, and of any at a daily challenge whose day is over.
  bool isPractice = false;

  /// The day whose streak it counts towards, if it does.
  std::optional<int> day() const { return isPractice ? std::nullopt : dayOfCode(code); }
  bool operator==(const ChallengeEntry&) const = default;
};

ContestPlan challengePlan(const Content& content, std::string_view code);

/// "Champion", "Out in the Semifinals"
Message finishOf(const Contest& challenge);

/// A finished challenge's result to paste, which gives away no throw. `address` is the game's own.
std::string resultToPaste(const Language& language, const Contest& challenge, const ChallengeEntry& entry,
                          int streak, std::string_view address);

}  // namespace srps
