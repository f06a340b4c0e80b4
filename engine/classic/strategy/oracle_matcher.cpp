#include "classic/strategy/oracle_matcher.h"

namespace srps::oracle {
namespace {

constexpr std::array<int, 8> votesForLength{0, 1, 2, 4, 8, 16, 32, 64};
constexpr int longestMatch = votesForLength.size() - 1;

/// What a vote from each distance is worth.
template <std::size_t Count>
constexpr auto freshness = [] {
  std::array<int, Count> worth{};
  for (std::size_t distance = 0; distance < Count; ++distance)
    worth[distance] = 6 * unit / (static_cast<int>(distance) + 16);
  return worth;
}();

}  // namespace

Lean HistoryMatcher::extendAndPredict(std::span<const Exchange> history) {
  const Exchange last = history.back();
  const bool ignoresOpponent = compares_ == Compares::Person;
  ThrowCounts votes;
  for (std::size_t distance = 1; distance <= reach && distance < history.size(); ++distance) {
    const std::size_t next = history.size() - distance;
    const Exchange then = history[next - 1];
    // Arithmetic, because a branch on random throws is mispredicted too often.
    const int matches =
        static_cast<int>(then.person == last.person) &
        (static_cast<int>(ignoresOpponent) | static_cast<int>(then.opponent == last.opponent));
    const int length = matches * std::min(lengths_[distance] + 1, longestMatch);
    lengths_[distance] = static_cast<std::uint8_t>(length);
    votes[history[next].person] += votesForLength[length] * freshness<reach + 1>[distance];
  }
  const Poll poll(totalOf(votes));
  return {{poll.leanOf(votes[Throw::Rock]), poll.leanOf(votes[Throw::Paper]),
           poll.leanOf(votes[Throw::Scissors])}};
}

}  // namespace srps::oracle
