#pragma once

#include <cstdint>

namespace srps {

/// 0 if there is no whole.
inline double ratio(std::int64_t part, std::int64_t whole) {
  return whole > 0 ? static_cast<double>(part) / static_cast<double>(whole) : 0;
}

}  // namespace srps
