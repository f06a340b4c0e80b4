#include "core/days.h"

#include <chrono>

#include "core/text.h"

namespace srps {

std::string codeOfDay(int day) {
  const std::chrono::year_month_day date{std::chrono::sys_days(std::chrono::days(day))};
  const auto twoDigits = [](unsigned number) { return concat(number < 10 ? "-0" : "-", number); };
  return concat(static_cast<int>(date.year()), twoDigits(static_cast<unsigned>(date.month())),
                twoDigits(static_cast<unsigned>(date.day())));
}

std::optional<int> dayOfCode(std::string_view code) {
  const std::vector<std::string_view> parts = split(code, '-');
  if (parts.size() != 3 || parts[0].size() != 4) return std::nullopt;
  const auto part = [&](std::size_t index) { return parseInt(parts[index]).value_or(0); };
  const std::chrono::year_month_day date = std::chrono::year(part(0)) / part(1) / part(2);
  if (!date.ok()) return std::nullopt;
  const auto day = static_cast<int>(std::chrono::sys_days(date).time_since_epoch().count());
  return day >= 0 && codeOfDay(day) == code ? std::optional(day) : std::nullopt;
}

}  // namespace srps
