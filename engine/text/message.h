#pragma once

#include <concepts>
#include <initializer_list>
#include <memory>
#include <span>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

// What the player is to be told, in no language yet. docs/translating.md has the rules for writing one.
namespace srps {

/// A message that has nothing in its slots yet. It costs nothing to make.
struct Phrase {
  const char* pattern = "";  ///< English, in ICU MessageFormat
  const char* context = "";  ///< what tells it from another with the same English

  bool operator==(const Phrase& other) const {
    return std::string_view(pattern) == other.pattern && std::string_view(context) == other.context;
  }
};

class Message;

/// What a named slot is to hold. It refers to its arguments. Text goes in as it is, and is never translated.
struct Slot {
  Slot(std::string_view slot, std::integral auto number) : name(slot), value(static_cast<int>(number)) {}
  Slot(std::string_view slot, std::string_view text) : name(slot), value(text) {}
  Slot(std::string_view slot, Phrase phrase) : name(slot), value(phrase) {}
  Slot(std::string_view slot, const Message& message) : name(slot), value(&message) {}

  std::string_view name;
  std::variant<int, std::string_view, Phrase, const Message*> value;
};

using SlotList = std::initializer_list<Slot>;

/// A pattern with its slots filled. It never changes, and is cheap to copy. A Language puts it into words.
class Message {
 public:
  struct Parts;

  /// It says nothing.
  Message() = default;
  Message(Phrase phrase) : Message(phrase.pattern, phrase.context) {}
  /// Of a pattern from data/.
  explicit Message(std::string pattern, std::string context = "");

  /// Text that is the same in every language, such as a name.
  static Message verbatim(std::string_view text);

  bool empty() const { return !parts_; }
  /// It must not be empty.
  const Parts& parts() const { return *parts_; }

  /// A copy with these slots filled too.
  Message with(SlotList slots) const;
  /// A copy that starts with a capital.
  Message capitalised() const;

  bool operator==(const Message& other) const;

 private:
  explicit Message(Parts parts);

  std::shared_ptr<const Parts> parts_;
};

struct Message::Parts {
  struct Filling {
    std::string name;
    std::variant<int, Message> value;
  };

  std::string pattern;
  std::string context{};
  std::vector<Filling> fillings{};
  bool isVerbatim = false;
  bool isCapitalised = false;
};

// These put a literal into the catalogue: scripts/text/extract.js looks for their names.
constexpr Phrase msg(const char* pattern) { return {pattern}; }
constexpr Phrase msgIn(const char* context, const char* pattern) { return {pattern, context}; }
Message msg(const char* pattern, SlotList slots);
Message msgIn(const char* context, const char* pattern, SlotList slots);

/// "Easy, Normal and Hard"
Message listed(std::span<const Message> items);

/// The slots that a pattern names, once for each time that it does.
std::vector<std::string_view> slotsIn(std::string_view pattern);

}  // namespace srps
