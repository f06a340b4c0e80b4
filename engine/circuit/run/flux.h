#pragma once

#include "circuit/content/journey.h"
#include "core/dice.h"

// The flux check: dice whose high faces succeed and whose low faces fail.
namespace srps::circuit {

/// A die that is added for the player's sake cannot fail, and one against them cannot succeed: a plain one
/// would only pull the odds towards even.
enum class Die : std::uint8_t { Plain, Boon, Bane };
constexpr auto namesOf(Die) { return names("plain", "boon", "bane"); }

struct FluxCheck {
  static constexpr int plainDice = 3;
  static constexpr int mostBoons = 2;

  int advantage = 0;  ///< in tiers
  Temperament dice = Temperament::Plain;
  Faces faces = Faces::Plain;

  int needed() const { return advantage > 0 ? 0 : 1; }
  int boons() const { return std::clamp(advantage - 2, 0, mostBoons); }
  int sureSuccesses() const { return std::max(advantage - 2 - mostBoons, 0); }
  /// 1, 0 or -1.
  int worthOf(Die die, int face) const;
  /// The die that a plain one adds by showing that face.
  std::optional<Die> addedBy(int face) const;

  bool operator==(const FluxCheck&) const = default;
};

struct FluxRoll {
  struct Face {
    Die die = Die::Plain;
    int pips = 1;

    bool operator==(const Face&) const = default;
  };

  FluxCheck check;
  std::vector<Face> faces;

  int net() const;
  bool passes() const { return net() >= check.needed(); }
  int extraSuccesses() const { return std::max(net() - check.needed(), 0); }

  bool operator==(const FluxRoll&) const = default;
};

FluxRoll roll(const FluxCheck& check, Dice& dice);

/// Exactly.
struct Odds {
  std::int64_t passes = 0;
  std::int64_t extras = 0;  ///< the extra successes of them all
  std::int64_t outOf = 1;

  int inPercent() const { return static_cast<int>((200 * passes + outOf) / (2 * outOf)); }
};
Odds oddsOf(const FluxCheck& check);

}  // namespace srps::circuit
