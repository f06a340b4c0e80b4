#pragma once

#include "circuit/run/view.h"

// A rough opinion of a build over a whole bout, for Jessie and the expert bot. Unlike the numbers on the
// buttons, it counts countdowns, conditions and reactions. No rule depends on it.
namespace srps::circuit {

/// Opinions are floats, where the rules have only integers.
constexpr float real(std::integral auto number) { return static_cast<float>(number); }

/// In an ordinary round of the world that the run is in.
struct Worth {
  float offence = 0;
  float defence = 0;

  Worth operator+(Worth more) const { return {offence + more.offence, defence + more.defence}; }
  Worth operator*(float times) const { return {offence * times, defence * times}; }
};

class Judge {
 public:
  Judge(Sight sight, Outfit outfit);
  explicit Judge(Sight sight) : Judge(sight, sight.outfit()) {}

  const Hands& hands() const { return outfit_.hands; }
  void wear(const Hands& hands);

  Worth worthWith(const Hands& hands) const;
  /// Higher is better. It grows with the product of offence and defence, so a build wants both.
  float scoreWith(const Hands& hands) const;
  float score() const { return score_; }

 private:
  /// Of a ring or a passive.
  struct Source {
    const Traits& traits;
    float level = 1;
    float strength = 1;  ///< of power and stance
    int links = 0;
    bool isRed = false;
  };

  float amountOf(Fact fact, const Source& source) const;
  Worth worthOf(const Condition& condition, float amount) const;
  Worth worthOf(const Deed& deed, const Rule& rule, const Source& source) const;
  Worth worthOf(const Ability& ability, const Source& source) const;
  Worth worthOf(const Plan& plan, const Traits& wearers) const;
  Worth worthOf(const Hands& hands, Side side, const Traits& wearers) const;

  Rules rules_;
  Outfit outfit_;
  Traits ofPassives_;
  int graveyard_;
  float blow_;    ///< that a foe strikes
  float strike_;  ///< that the player does
  Per<Side, Worth> worths_;
  float score_ = 0;
};

/// Where a ring would do most, if there is any room for it.
struct Spot {
  Place place;
  float score = 0;
};
std::optional<Spot> bestSpotFor(const Content& content, const Judge& judge, const Ring& ring);

}  // namespace srps::circuit
