#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "core/chance.h"
#include "core/enums.h"
#include "core/text.h"
#include "json/archive.h"

/// A codec is anything callable as `codec(archive, value)` that reads or writes the value there.
namespace srps::codec {

struct Between {
  int least;
  int most;
  void operator()(Archive& archive, int& value) const { archive.integer(value, least, most); }
};

/// Small enough that sums and percentages of counts cannot overflow.
inline constexpr Between count{0, 10'000'000};

/// Text that is not empty. Its characters are code points, as JSON Schema counts them.
struct Text {
  std::size_t maxCharacters = 1024;
  void operator()(Archive& archive, std::string& value) const;
};

/// A message's pattern. It is only read.
void wording(Archive& archive, Message& value);

inline void anyText(Archive& archive, std::string& value) { archive.string(value); }
inline void flag(Archive& archive, bool& value) { archive.boolean(value); }
inline void real(Archive& archive, double& value) { archive.real(value); }
inline void rawJson(Archive& archive, std::string& json) { archive.raw(json); }

/// A whole percentage from 0 to 100.
void percent(Archive& archive, Chance& value);

/// Sixteen hexadecimal digits, because JSON numbers do not hold 64 bits.
void word(Archive& archive, std::uint64_t& value);

Message notOneOf(std::string_view text, std::string_view names);

/// An enum, by its name.
inline constexpr auto name = []<NamedEnum E>(Archive& archive, E& value) {
  std::string text(nameOf(value));
  archive.string(text);
  archive.respell(text, namesOf(value));
  const std::optional<E> found = named<E>(text);
  if (!found) archive.fail(notOneOf(text, listOfNames<E>()));
  value = *found;
};

/// An optional value, null when empty.
template <class Codec>
auto orNull(Codec codec) {
  return [codec]<class T>(Archive& archive, std::optional<T>& value) {
    if (archive.isReading()) {
      value.reset();
      if (!archive.isNull()) value.emplace();
    }
    archive.allowGaps(false);
    if (value) codec(archive, *value);
  };
}

void checkLength(const Archive& list, std::size_t length, std::size_t least, std::size_t most);

template <class Codec>
auto listOf(Codec codec, std::size_t least = 0, std::size_t most = 100'000) {
  return [=]<class T>(Archive& archive, std::vector<T>& values) {
    const std::size_t length = archive.list(values.size());
    if (archive.isReading()) checkLength(archive, length, least, most);
    values.resize(length);
    for (std::size_t i = 0; i < length; ++i) {
      Archive element = archive.element(i);  // NOLINT(misc-const-correctness): codecs take it by reference
      codec(element, values[i]);
      element.close();
    }
  };
}

/// A std::array, as a list of exactly its length.
template <class Codec>
auto arrayOf(Codec codec) {
  return [codec]<class T, std::size_t Length>(Archive& archive, std::array<T, Length>& values) {
    std::vector<T> list(values.begin(), values.end());
    listOf(codec, Length, Length)(archive, list);
    std::copy(list.begin(), list.end(), values.begin());
  };
}

/// An object with a key for each name of an enum.
template <class Codec>
auto forEachName(Codec codec) {
  return [codec]<class E, class T>(Archive& archive, Per<E, T>& values) {
    for (const E key : every<E>()) archive.field(nameOf(key), values[key], codec);
  };
}

}  // namespace srps::codec
