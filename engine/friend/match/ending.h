#pragma once

#include "friend/content/terms.h"

namespace srps::versus {

enum class Ground : std::uint8_t {
  Played,
  // The loser forfeits.
  Resigned,
  Late,
  FalseReveal,
  IllegalMove,
  RewrittenLog,
  TooMuch,
  Nonsense,
  FalseClaim,  ///< that the other was late
  // Nobody loses.
  OtherRules,
  OtherState,
  CalledOff,  ///< before both had made a move
  Full,       ///< the seat went to someone else
};
constexpr auto namesOf(Ground) {
  return names("played", "resigned", "late", "false-reveal", "illegal-move", "rewritten-log", "too-much",
               "nonsense", "false-claim", "other-rules", "other-state", "called-off", "full");
}

struct Ending {
  Ground ground = Ground::Played;
  std::optional<Party> loser{};  ///< empty if it is drawn or void

  bool allowsRematch() const { return ground <= Ground::Late; }
  bool operator==(const Ending&) const = default;

  static void describe(Archive& archive, Ending& ending) {
    archive.field("ground", ending.ground, codec::name);
    archive.sparseField("loser", ending.loser, codec::orNull(codec::name));
  }
};

/// Why it ended, in a sentence.
Message causeOf(const Ending& ending, const Per<Party, std::string>& players);

}  // namespace srps::versus
