#pragma once

#include "json/codecs.h"

// Play between two people. Its namespace is `versus`, since `friend` is a keyword.
namespace srps::versus {

/// On one device, the host is the first player.
enum class Party : std::uint8_t { Host, Guest };
constexpr auto namesOf(Party) { return names("host", "guest"); }
constexpr Party rivalOf(Party party) { return party == Party::Host ? Party::Guest : Party::Host; }

/// How long a move by link may take.
enum class Pace : std::uint8_t { Live, Days };
constexpr auto namesOf(Pace) { return names("live", "days"); }

struct EloRules {
  int start = 0;
  int k = 0;
};

/// What the host chooses.
struct MatchTerms {
  static constexpr int mostInCrew = 3;
  static constexpr int mostWins = 2;

  int crew = 0;  ///< none is one fighter with bare hands
  int wins = 1;  ///< the bouts that take the match
  Pace pace = Pace::Live;

  int fighters() const { return std::max(crew, 1); }
  bool operator==(const MatchTerms&) const = default;

  static void describe(Archive& archive, MatchTerms& terms) {
    archive.field("crew", terms.crew, codec::Between{0, mostInCrew});
    archive.field("wins", terms.wins, codec::Between{1, mostWins});
    archive.field("pace", terms.pace, codec::name);
  }
};

}  // namespace srps::versus
