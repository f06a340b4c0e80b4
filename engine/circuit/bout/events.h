#pragma once

#include <memory>

#include "circuit/bout/state.h"

// What a round tells of itself. The animation, the log and every explanation of a number read these.
namespace srps::circuit {

/// In the order in which a round takes them.
enum class Stage : std::uint8_t { Guards, Strikes, Riders, Conditions, Fatigue, Falls };

/// What an amount is multiplied by, in order.
enum class Factor : std::uint8_t {
  Level,
  Power,
  Resistance,
  Crit,
  Stance,
  World,
  Winded,
  Force,
  Spread,
  Dodge
};
constexpr auto namesOf(Factor) {
  return names("level", "power", "resistance", "crit", "stance", "world", "winded", "force", "spread",
               "dodge");
}

enum class Miss : std::uint8_t { None, Dodged, Dashed, Taunted, Immune };

/// The steps by which an amount was reached, and what became of it.
struct Working {
  int base = 0;  ///< in thousandths
  Per<Factor, int> percents{{100, 100, 100, 100, 100, 100, 100, 100, 100, 100}};
  int total = 0;  ///< rounded
  Miss miss = Miss::None;
  int blocked = 0;  ///< by armour
  int shielded = 0;
  int overkill = 0;
};

struct Cause {
  Seat seat = Seat::Player;
  const Ability* ability = nullptr;  ///< null for the rules themselves, for leeching and for overhealing
  std::optional<Side> hand{};
  int knuckle = noKnuckle;
  int partner = noKnuckle;  ///< the other knuckle of a pair
};

struct Event {
  Stage stage = Stage::Guards;
  Primitive kind = Primitive::Strike;
  Cause cause;
  Seat to = Seat::Player;
  int fighter = 0;  ///< of that crew
  int amount = 0;   ///< of a hit, the life that it took
  Stuff what = Stuff::Life;
  const Condition* condition = nullptr;  ///< that entered; null if it was a fighter that did
  RingColour colour = RingColour::Red;
  const Deed* deed = nullptr;
  Working working{};
  Fighter after{};            ///< the one that it was done to
  std::optional<int> ally{};  ///< of that fighter, who took the damage instead

  bool harmsFighter() const {
    const bool harms = kind == Primitive::Strike || kind == Primitive::Damage || kind == Primitive::Fatigue ||
                       (kind == Primitive::Fall && deed != nullptr);
    return harms && !ally;
  }
  int lifeTaken() const { return harmsFighter() ? amount : 0; }
  /// The life and shields that it took from the fighter.
  int harm() const { return harmsFighter() ? amount + working.shielded : 0; }
};

using Events = std::vector<Event>;

/// Whether a fighter of that seat fell, and was not revived.
inline bool hasFall(const Events& events, Seat seat) {
  return std::ranges::any_of(events, [&](const Event& event) {
    return event.kind == Primitive::Fall && event.deed == nullptr && event.to == seat;
  });
}

/// What came of a Keep.
struct RoundReport {
  Per<Seat, Keep> keeps;
  Events events;
};

/// A round that has been played, with the bout as it stood when the signs had been shown.
struct PlayedRound {
  std::shared_ptr<const Lineup> lineup;
  BoutState state;
  RoundReport report;

  BoutView bout() const { return {*lineup, state}; }
};

}  // namespace srps::circuit
