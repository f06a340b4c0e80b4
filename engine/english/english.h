#pragma once

#include "text/language.h"

namespace srps {

/// The patterns as they are written, formatted by ICU: the language of `srps` and of the engine's tests.
class English final : public Language {
 protected:
  /// Throws std::invalid_argument if the pattern is malformed, or has a slot with nothing in it.
  std::string format(const std::string& context, const std::string& pattern,
                     std::span<const Value> values) const override;
  std::string withCapital(const std::string& text) const override;
};

inline std::string inEnglish(const Message& message) { return English().say(message); }

}  // namespace srps
