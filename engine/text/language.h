#pragma once

#include "text/message.h"

namespace srps {

/// Puts messages into words. The platform's MessageFormat library does the work.
class Language {
 public:
  virtual ~Language() = default;

  std::string say(const Message& message) const;

  /// What a slot holds, once any message in it has been said.
  struct Value {
    std::string_view name;
    std::variant<int, std::string> value;
  };

 protected:
  virtual std::string format(const std::string& context, const std::string& pattern,
                             std::span<const Value> values) const = 0;
  virtual std::string withCapital(const std::string& text) const = 0;
};

}  // namespace srps
