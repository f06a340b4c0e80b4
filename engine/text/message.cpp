#include "text/message.h"

#include <tuple>
#include <utility>

#include "core/visit.h"

namespace srps {

Message::Message(Parts parts)
    : parts_(parts.pattern.empty() ? nullptr : std::make_shared<const Parts>(std::move(parts))) {}

Message::Message(std::string pattern, std::string context)
    : Message(Parts{std::move(pattern), std::move(context)}) {}

Message Message::verbatim(std::string_view text) {
  return Message(Parts{.pattern = std::string(text), .isVerbatim = true});
}

Message Message::with(SlotList slots) const {
  using Value = std::variant<int, Message>;
  if (empty()) return {};
  Parts filled = *parts_;
  for (const Slot& slot : slots) {
    filled.fillings.push_back(
        {std::string(slot.name), visitWith(
                                     slot.value, [](int number) { return Value(number); },
                                     [](std::string_view text) { return Value(verbatim(text)); },
                                     [](Phrase phrase) { return Value(Message(phrase)); },
                                     [](const Message* message) { return Value(*message); })});
  }
  return Message(std::move(filled));
}

Message Message::capitalised() const {
  if (empty()) return {};
  Parts raised = *parts_;
  raised.isCapitalised = true;
  return Message(std::move(raised));
}

// NOLINTNEXTLINE(misc-no-recursion): as deep as a sentence
bool Message::operator==(const Message& other) const {
  if (empty() || other.empty()) return parts_ == other.parts_;
  const auto outline = [](const Parts& parts) {
    return std::tuple(std::string_view(parts.pattern), std::string_view(parts.context), parts.isVerbatim,
                      parts.isCapitalised, parts.fillings.size());
  };
  bool isSame = outline(*parts_) == outline(*other.parts_);
  for (std::size_t at = 0; isSame && at < parts_->fillings.size(); ++at) {
    const auto& [name, value] = parts_->fillings[at];
    const auto& [otherName, otherValue] = other.parts_->fillings[at];
    isSame = name == otherName && value.index() == otherValue.index() &&
             (std::holds_alternative<int>(value) ? std::get<int>(value) == std::get<int>(otherValue)
                                                 : std::get<Message>(value) == std::get<Message>(otherValue));
  }
  return isSame;
}

Message msg(const char* pattern, SlotList slots) { return Message(pattern).with(slots); }

Message msgIn(const char* context, const char* pattern, SlotList slots) {
  return Message(pattern, context).with(slots);
}

Message listed(std::span<const Message> items) {
  Message list;
  for (const Message& item : items) {
    if (list.empty()) {
      list = item;
    } else if (&item != &items.back()) {
      list = msgIn("list", "{others}, {next}", {{"others", list}, {"next", item}});
    } else {
      list = msgIn("list", "{others} and {last}", {{"others", list}, {"last", item}});
    }
  }
  return list;
}

std::vector<std::string_view> slotsIn(std::string_view pattern) {
  std::vector<std::string_view> slots;
  int depth = 0;
  for (std::size_t at = 0; at < pattern.size(); ++at) {
    if (pattern[at] == '}') --depth;
    // Braces take turns: round a slot, and round one of a slot's plural forms.
    if (pattern[at] == '{' && ++depth % 2 == 1)
      slots.push_back(pattern.substr(at + 1, pattern.find_first_of(",}", at) - at - 1));
  }
  return slots;
}

}  // namespace srps
