#pragma once

#include <array>
#include <cstddef>
#include <optional>
#include <string>
#include <string_view>

namespace srps {

template <class... Words>
constexpr auto names(Words... words) {
  return std::array<std::string_view, sizeof...(Words)>{words...};
}

/// An enum that counts up from 0 and has a `namesOf` beside it. The names are stable: data and saves hold
/// them.
template <class E>
concept NamedEnum = requires(E value) { namesOf(value); };

template <NamedEnum E>
constexpr std::size_t countOf = namesOf(E{}).size();

template <NamedEnum E>
constexpr std::array<E, countOf<E>> every() {
  std::array<E, countOf<E>> values{};
  for (std::size_t i = 0; i < values.size(); ++i) values[i] = static_cast<E>(i);
  return values;
}

template <NamedEnum E>
constexpr std::string_view nameOf(E value) {
  return namesOf(value)[static_cast<std::size_t>(value)];
}

template <NamedEnum E>
constexpr std::optional<E> named(std::string_view name) {
  for (const E value : every<E>()) {
    if (nameOf(value) == name) return value;
  }
  return std::nullopt;
}

/// "rock, paper, scissors", for messages.
template <NamedEnum E>
std::string listOfNames() {
  std::string list;
  for (const std::string_view name : namesOf(E{})) list.append(list.empty() ? "" : ", ").append(name);
  return list;
}

/// One T for each value of E.
template <NamedEnum E, class T>
struct Per {
  std::array<T, countOf<E>> values{};

  constexpr T& operator[](E key) { return values[static_cast<std::size_t>(key)]; }
  constexpr const T& operator[](E key) const { return values[static_cast<std::size_t>(key)]; }
  bool operator==(const Per&) const = default;
};

}  // namespace srps
