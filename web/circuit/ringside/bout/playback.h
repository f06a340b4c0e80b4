#pragma once

#include "circuit/ringside/ringside.h"

// A round that has been played, laid out in time.
namespace srps::web::circuit {

enum class Beat : std::uint8_t { Reveal, Guards, Charge, Impact, Aftermath, Falls };
constexpr auto namesOf(Beat) { return names("reveal", "guards", "charge", "impact", "aftermath", "falls"); }

/// A ring that lights as a strike builds, or a blend that fires.
struct Spark {
  Side hand = Side::Left;
  int knuckle = 0;
  const Ability* ability = nullptr;
  std::string_view art{};  ///< of a ring, and empty for a pair
  int amount = 0;          ///< that it adds
  bool isCrit = false;

  bool isPair() const { return art.empty(); }
};

/// All of one seat's hits on the fighter at the front.
struct Volley {
  std::vector<Spark> sparks;
  int bare = 0;  ///< what the hand itself starts the count at
  int total = 0;
  int landed = 0;  ///< on shields and life
  Miss miss = Miss::None;
};

struct Cue {
  Beat beat = Beat::Reveal;
  int percent = 0;  ///< of that beat
};

class Playback {
 public:
  /// It refers to `round`.
  explicit Playback(const PlayedRound& round);

  const PlayedRound& round() const { return round_; }
  Outcome outcomeFor(Seat seat) const;
  const Volley& volleyOf(Seat seat) const { return volleys_[seat]; }
  /// Whether the player falls, and gets up again.
  bool revives() const;
  /// In milliseconds, at the usual speed.
  int length() const;
  /// `elapsed` is less than the length.
  Cue cueAt(int elapsed) const;
  /// The bout as it began, with the life, shields and conditions that it has by that beat.
  BoutState stateAt(Beat beat) const;

 private:
  const PlayedRound& round_;
  Per<Seat, Volley> volleys_;
  Per<Beat, int> lengths_;
};

Beat beatOf(Stage stage);

}  // namespace srps::web::circuit
