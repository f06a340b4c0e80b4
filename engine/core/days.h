#pragma once

#include <optional>
#include <string>
#include <string_view>

// Days are UTC days, counted from 1970.
namespace srps {

/// "2026-12-25"
std::string codeOfDay(int day);

/// The day whose code it is, if it is a date.
std::optional<int> dayOfCode(std::string_view code);

}  // namespace srps
