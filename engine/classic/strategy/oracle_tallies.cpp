#include "classic/strategy/oracle_tallies.h"

namespace srps::oracle {
namespace {

/// What a table's rows are chosen by. Each has three values, but for `None`.
enum class Key : std::uint8_t {
  None,
  Own,         ///< the person's last throw
  EarlierOwn,  ///< and the one before it
  Rival,       ///< the opponent's last throw
  Result,
  EarlierResult,
  OwnStep,  ///< from the person's earlier throw to their last
  EarlierOwnStep,
  RivalStep,
  Reply,  ///< from the opponent's earlier throw to the person's last
};
constexpr std::size_t keyCount = 10;

struct Table {
  /// The throw that steps are counted from, so that "repeat" is one habit and not three. `None` is Rock.
  Key origin;
  std::array<Key, 3> keys{};
  /// Predicts that the person will counter what the opponent tends to throw.
  bool countsOpponent = false;
};

using enum Key;

/// The fitted weights depend on this order.
constexpr std::array<Table, Tallies::tableCount> tables{{
    // Frequencies.
    {None},
    {Own},
    {EarlierOwn},
    {Rival},
    // Transitions from the last round.
    {Own, {Result}},
    {None, {Own}},
    {None, {Rival}},
    {None, {Own, Rival}},
    // Transitions from further back.
    {None, {Own, EarlierOwn}},
    {Own, {OwnStep}},
    {Own, {OwnStep, Result}},
    {Own, {OwnStep, EarlierOwnStep}},
    {Own, {OwnStep, Result, EarlierResult}},
    {Rival, {Reply}},
    {Rival, {RivalStep}},
    // Second-guessing.
    {None, {}, true},
    {Own, {}, true},
    {Rival, {}, true},
    {Own, {Result}, true},
}};

/// Where each table starts, and then where the last ends.
constexpr auto firstRows = [] {
  std::array<std::size_t, tables.size() + 1> first{};
  for (std::size_t i = 0; i < tables.size(); ++i) {
    std::size_t rows = 1;
    for (const Key key : tables[i].keys) rows *= key == None ? 1 : 3;
    first[i + 1] = first[i] + rows;
  }
  return first;
}();

/// In the order of `Key`.
std::array<int, keyCount> keyValues(std::span<const Exchange> history) {
  const Exchange last = ago(history, 1);
  const Exchange earlier = ago(history, 2);
  return {0,
          static_cast<int>(last.person),
          static_cast<int>(earlier.person),
          static_cast<int>(last.opponent),
          stepsBetween(last.opponent, last.person),
          stepsBetween(earlier.opponent, earlier.person),
          stepsBetween(earlier.person, last.person),
          stepsBetween(ago(history, 3).person, earlier.person),
          stepsBetween(earlier.opponent, last.opponent),
          stepsBetween(earlier.opponent, last.person)};
}

void readLean(std::span<const std::uint16_t, 3> counts, Throw origin, Lean& lean) {
  const int total = counts[0] + counts[1] + counts[2];
  const Poll poll(total);
  lean[origin] = poll.leanOf(counts[0]);
  lean[counterTo(origin)] = poll.leanOf(counts[1]);
  lean[victimOf(origin)] = poll.leanOf(counts[2]);
}

/// The counts total about `memory` units at most, which has to fit their 16 bits.
void fadeAndAdd(std::span<std::uint16_t, 3> counts, int memory, int steps) {
  for (std::uint16_t& count : counts) count -= count / memory;
  counts[steps] += unit;
}

}  // namespace

void Tallies::predict(std::span<const Exchange> history, std::span<Lean, leanCount> leans) {
  static_assert(firstRows.back() == rowCount);
  const std::array<int, keyCount> values = keyValues(history);
  const auto valueOf = [&](Key key) { return values[static_cast<std::size_t>(key)]; };
  for (std::size_t i = 0; i < tableCount; ++i) {
    const auto& [originKey, keys, countsOpponent] = tables[i];
    const int rowInTable = valueOf(keys[0]) + 3 * valueOf(keys[1]) + 9 * valueOf(keys[2]);
    const std::size_t row = firstRows[i] + rowInTable;
    const auto origin = static_cast<Throw>(valueOf(originKey));
    places_[i] = {static_cast<std::uint8_t>(row), origin};
    const Throw predictedOrigin = countsOpponent ? counterTo(origin) : origin;
    readLean(rows_[row].recent, predictedOrigin, leans[2 * i]);
    readLean(rows_[row].lasting, predictedOrigin, leans[2 * i + 1]);
  }
}

void Tallies::count(const Exchange& exchange) {
  for (std::size_t i = 0; i < tableCount; ++i) {
    const Place place = places_[i];
    const int steps =
        stepsBetween(place.origin, tables[i].countsOpponent ? exchange.opponent : exchange.person);
    fadeAndAdd(rows_[place.row].recent, 4, steps);
    fadeAndAdd(rows_[place.row].lasting, 32, steps);
  }
}

}  // namespace srps::oracle
