#pragma once

#include <deque>
#include <initializer_list>
#include <variant>

#include "core/dice.h"

namespace srps::test {

/// A roll against exactly this chance, and how it comes out.
struct ScriptedChance {
  Chance chance;
  bool passes;
};

constexpr ScriptedChance hit(int percent) { return {Chance::percent(percent), true}; }
constexpr ScriptedChance miss(int percent) { return {Chance::percent(percent), false}; }

/// A draw of `result` from exactly this many options.
struct ScriptedDraw {
  int result;
  int options;
};

constexpr ScriptedDraw draws(int result, int options) { return {result, options}; }
constexpr ScriptedDraw draws(Throw sign) { return {static_cast<int>(sign), 3}; }

using Roll = std::variant<ScriptedChance, ScriptedDraw>;

/// Throws at any roll that is not the next in its script.
class ScriptedDice final : public Dice {
 public:
  void expect(std::initializer_list<Roll> rolls) { script_.insert(script_.end(), rolls); }
  /// Throws if a roll is left over.
  void verify() const;

  int below(int bound) override;
  bool passes(Chance chance) override;

 private:
  std::deque<Roll> script_;
};

}  // namespace srps::test
