#pragma once

#include "circuit/content/rings.h"

// The records of those who fight, and of what befalls them.
namespace srps::circuit {

/// Its grants and deeds are multiplied by the amount that a fighter has of it.
struct Condition : Ability {
  static constexpr std::size_t maxKinds = 12;

  int rounds = 0;  ///< that it lasts, with the one in which it enters; 0 for the whole bout
  bool endsOnStriking = false;
  int most = 1;
  bool isBoon = false;  ///< and so is not washed off
};

enum class Leaning : std::uint8_t { Hardest, Safest, Left, Copy, Avenge, Equilibrium };
constexpr auto namesOf(Leaning) {
  return names("hardest", "safest", "left", "copy", "avenge", "equilibrium");
}

struct Temper {
  std::string id;
  Message name;
  Message text;
  Leaning keeps = Leaning::Hardest;
};

struct Foe {
  std::string id;
  std::string art;  ///< the id of the foe whose pictures it has
  Message name;
  Message greeting;
  Rank rank = Rank::Minion;
  int world = 0;
  Element element = Element::Fire;
  int resistance = 0;  ///< to its element, as a percentage
  int temper = 0;
  int life = 1;
  Layout rings;
  std::optional<Throw> alwaysShows;
  std::optional<Ability> rule;
  std::string tone;  ///< of its hands

  bool hasTag(std::string_view tag) const {
    return tag.empty() || tag == id || tag == nameOf(rank) || tag == nameOf(element);
  }
};

/// It works for the one round in which it is called, whatever the hands do.
struct Skill : Ability {
  int countdown = 0;  ///< in rounds, which go on counting from bout to bout
};

/// A rival who can join the player's crew.
struct Mate {
  std::string id;
  std::string name;
  std::string shortName;
  int skill = 0;
  int life = 1;
  Message greeting;
  std::vector<Message> knockouts;
};

struct School {
  std::string id;
  Message name;
  Message text;
  Layout rings;
  std::vector<std::array<int, 2>>
      swaps;  ///< after a first run, half of all runs have the second for the first
  int relic = 0;
};

}  // namespace srps::circuit
