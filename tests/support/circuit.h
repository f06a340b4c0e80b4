#pragma once

#include "circuit/bout/bout.h"
#include "circuit/content/load.h"
#include "circuit/save/profile.h"
#include "support/scripted_dice.h"

namespace srps::circuit::test {

inline constexpr Seat me = Seat::Player;
inline constexpr Seat foe = Seat::Foe;

using srps::test::draws;
using srps::test::hit;
using srps::test::miss;
using srps::test::Roll;

const Content& content();
const PlayerSaveKind<Profile>& profileKind();
/// The game's data, with `records` put at the start of that file's list.
Content contentWith(const std::string& file, std::string_view records);
const Features& allFeatures();

/// A d-sided die that comes up `face`.
constexpr Roll die(int face, int sides = 6) { return draws(face - 1, sides); }

/// Rings by id in the order of the knuckles: "fire - sword:3 ice:2:keen luck+random". A dash leaves a knuckle
/// empty, and a plus fuses.
Hand handOf(std::string_view rings, const Content& rules = content());
/// Of a hand in its first stance for that sign.
Plan planFor(std::string_view rings, Throw sign, std::vector<Contribution>* contributions = nullptr);
/// The other way, less the empty knuckles at the end.
std::string textOf(const Hand& hand);

/// A bout in which every roll is scripted, between two sides of 100 life and no shields of their own. Each of
/// the crew has 30.
class Spar {
 public:
  struct Setup {
    std::string left{};
    std::string right{};
    std::string foeLeft{};
    std::string foeRight{};
    std::string perk{};    ///< a relic, a step of a path or a hazard, by its key
    std::string skills{};  ///< of the crew
    std::string stance{};  ///< of both hands, for its sign
    std::string foe{};     ///< whose rank, temper, resistances and rule it has, if anyone's
    int crew = 1;          ///< those behind have no rings
    std::optional<Element> world{};
    Features features = allFeatures();
  };

  explicit Spar(const Setup& setup, Content rules = content());
  Spar(const Spar&) = delete;
  Spar& operator=(const Spar&) = delete;

  /// Each side's left sign and then its right. The capital is the one that is kept, and a "!" after it
  /// dashes: play("Rs", "pS"). A 1, 2 or 3 calls on the first of the crew, the second or both. It throws
  /// unless exactly those rolls are made.
  void play(std::string_view own, std::string_view theirs, std::initializer_list<Roll> rolls = {});
  /// The left hand's Rock wins.
  void strike(std::initializer_list<Roll> rolls = {}) { play("Rp", "Sp", rolls); }
  /// The foe's left Rock wins, while the right hand's Rock guards.
  void guard(std::initializer_list<Roll> rolls = {}) { play("Sr", "Rp", rolls); }
  /// Gives the events of that round with each roll at its average, and changes nothing else but the signs.
  void foresee(std::string_view own, std::string_view theirs);
  /// Only shows them.
  void show(std::string_view own, std::string_view theirs);

  BoutView view() const { return {lineup_, state}; }
  Corner& me() { return state.corners[Seat::Player]; }
  Corner& foe() { return state.corners[Seat::Foe]; }
  int lifeOf(Seat seat, int fighter = 0) const { return state.corners[seat].crew[fighter].life; }
  /// What each source's events of that kind came to in the last round: "bare_hand 2, fire 4". For a hit, that
  /// is its total before armour and shields.
  std::string did(Primitive kind, Seat by = Seat::Player) const;
  std::string hits(Seat by = Seat::Player) const { return did(Primitive::Strike, by); }
  /// "burning 2, stunned 1"
  std::string conditionsOf(Seat seat) const;
  void afflict(Seat seat, std::string_view condition, int amount = 1);

  BoutState state;
  Events events;

 private:
  Content rules_;
  Foe foe_;
  Lineup lineup_;
  srps::test::ScriptedDice dice_;
};

}  // namespace srps::circuit::test
