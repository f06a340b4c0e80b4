#include "english/english.h"

#include <algorithm>
#include <stdexcept>

#include <unicode/msgfmt.h>

#include "core/lists.h"
#include "core/text.h"

namespace srps {

std::string English::format(const std::string&, const std::string& pattern,
                            std::span<const Value> values) const {
  for (const std::string_view slot : slotsIn(pattern)) {
    if (std::ranges::find(values, slot, &Value::name) == values.end())
      throw std::invalid_argument(concat("nothing fills {", slot, "} in: ", pattern));
  }
  std::vector<icu::UnicodeString> slots;
  std::vector<icu::Formattable> fillings;
  for (const auto& [name, value] : values) {
    slots.push_back(icu::UnicodeString::fromUTF8(name));
    if (const int* number = std::get_if<int>(&value)) {
      fillings.emplace_back(*number);
    } else {
      fillings.emplace_back(icu::UnicodeString::fromUTF8(std::get<std::string>(value)));
    }
  }
  UErrorCode status = U_ZERO_ERROR;
  icu::UnicodeString said;
  // This locale writes 1048 with no comma, as the page's library does.
  const icu::MessageFormat format(icu::UnicodeString::fromUTF8(pattern), "en_US_POSIX", status);
  format.format(slots.data(), fillings.data(), sizeOf(slots), said, status);
  if (U_FAILURE(status) != 0) throw std::invalid_argument(concat(u_errorName(status), " in: ", pattern));
  std::string text;
  return said.toUTF8String(text);
}

std::string English::withCapital(const std::string& text) const { return capitalised(text); }

}  // namespace srps
