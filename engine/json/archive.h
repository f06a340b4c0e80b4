#pragma once

#include <cstdint>
#include <functional>
#include <span>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

#include <nlohmann/json_fwd.hpp>

#include "text/message.h"

namespace srps {

/// What is wrong with some JSON, and where: "roster.json[3].startingElo: 99999 is not between 0 and 9999".
class DataError : public std::runtime_error {
 public:
  /// `what` gives only the place.
  DataError(std::string_view place, const Message& problem);

  const Message& message() const { return message_; }

 private:
  Message message_;
};

/// The start of a text that was read, for a message to quote: the whole may be megabytes long.
std::string excerptOf(std::string_view text, std::size_t longest = 60);

/// A place in a JSON document that is being either read or written.
///
/// One function describes a type for both directions (see codecs.h), so a reader cannot drift from its
/// writer. Reading trusts nothing: a missing key, a wrong type or a value out of range throws DataError.
/// Writing never changes the value that is described.
class Archive {
 public:
  using Description = std::function<void(Archive&)>;
  enum class Layout : std::uint8_t {
    Compact,
    Indented,
    Portable,  ///< indented and all ASCII, which no editor's choice of encoding can spoil
  };

  /// Room for an export of a full localStorage: five million characters, each of which may take six bytes.
  static constexpr std::size_t maxBytes = std::size_t{32} * 1024 * 1024;
  static constexpr std::size_t maxHandwrittenBytes = std::size_t{8} * 1024 * 1024;
  static constexpr int maxDepth = 32;
  /// In a file's largest object. Its other objects share what that one leaves, beyond 1,024 each.
  static constexpr int maxKeys = 8192;

  /// `name` starts the path in error messages. `bytes` is UTF-8.
  static void read(std::string_view name, std::string_view bytes, const Description& describe);
  /// As `read`, for a file that a person wrote. It may have comments and trailing commas, its names match in
  /// any letter case, and a key that nothing asks for is a mistake. Mistakes come with the nearest valid
  /// name.
  static void readHandwritten(std::string_view name, std::string_view bytes, const Description& describe);
  static std::string write(const Description& describe, Layout layout = Layout::Compact);

  bool isReading() const { return reading_; }
  [[noreturn]] void fail(const Message& problem) const;

  template <class T, class Codec>
  void field(std::string_view key, T& value, const Codec& codec) {
    if (isGap(key, allowsGaps_)) return;
    Archive child = member(key);  // NOLINT(misc-const-correctness): codecs take it by reference
    codec(child, value);
    child.close();
  }

  /// As `field`, but an absent key leaves `value` alone, and a default value is not written.
  template <class T, class Codec>
  void sparseField(std::string_view key, T& value, const Codec& codec) {
    if (!isGap(key, true) && (has(key) || !(value == T{}))) field(key, value, codec);
  }

  /// A field for output only, whose value is worked out on the spot.
  template <class T, class Codec>
  void put(std::string_view key, T value, const Codec& codec) {
    field(key, value, codec);
  }

  /// For files that people write, where a misspelt optional key would otherwise pass in silence.
  void allowOnly(std::initializer_list<std::string_view> keys) const;

  /// Whether, from here down to the next list, an absent key leaves its value as it is.
  void allowGaps(bool allows = true) { allowsGaps_ = allows; }
  /// In a handwritten file, corrects the letter case of `text` to one of `names`, or fails. Otherwise does
  /// nothing.
  void respell(std::string& text, std::span<const std::string_view> names) const;
  bool isHandwritten() const { return isHandwritten_; }
  /// In a handwritten file, fails if this is an object with a key that has not been asked for.
  void close() const;

  /// For migrations: gives what is being read that key, unless it has it.
  void supply(std::string_view key, std::string_view json);

  // The primitives from which codecs are made.
  void integer(int& value, int least, int most);
  void real(double& value);
  void boolean(bool& value);
  void string(std::string& value);
  /// Any value at all, as its JSON text.
  void raw(std::string& json);
  bool has(std::string_view key) const;
  bool isNull() const;
  bool isText() const;
  bool isObject() const;
  std::vector<std::string> keys() const;
  /// Makes this a list, and returns its length: `lengthToWrite`, or the length that was read.
  std::size_t list(std::size_t lengthToWrite);
  Archive element(std::size_t index);
  Archive member(std::string_view key);

 private:
  Archive(nlohmann::ordered_json& node, bool reading, const Archive* parent, std::string_view key,
          std::size_t index)
      : node_(&node),
        reading_(reading),
        parent_(parent),
        key_(key),
        index_(index),
        isHandwritten_(parent != nullptr && parent->isHandwritten_),
        allowsGaps_(parent != nullptr && parent->allowsGaps_ && !key.empty()) {}

  void parse(std::string_view bytes);
  /// Notes that the key is wanted, and returns whether it is absent from what is being read and may be.
  bool isGap(std::string_view key, bool mayBeAbsent);

  void expect(bool isRightType, Phrase otherwise) const;
  void expectObject() const;

  nlohmann::ordered_json* node_;
  bool reading_;
  const Archive* parent_;
  std::string_view key_;  // empty for an element of a list
  std::size_t index_;
  bool isHandwritten_;
  bool allowsGaps_;
  std::vector<std::string_view> keysWanted_;  // only of a handwritten file
};

}  // namespace srps
