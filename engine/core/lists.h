#pragma once

#include <algorithm>
#include <iterator>

namespace srps {

/// The rules count in int, as wide natively as in wasm.
template <class List>
constexpr int sizeOf(const List& list) {
  return static_cast<int>(std::size(list));
}

template <class List, class Value>
constexpr bool contains(const List& list, const Value& value) {
  return std::ranges::find(list, value) != std::end(list);
}

template <class List, class Predicate>
constexpr int countIf(const List& list, Predicate predicate) {
  return static_cast<int>(std::ranges::count_if(list, predicate));
}

}  // namespace srps
