#pragma once

#include <cstdint>

namespace srps::web {

struct Colour {
  std::uint32_t rgb = 0;
  std::uint8_t alpha = 255;

  constexpr Colour withAlpha(std::uint8_t value) const { return {rgb, value}; }

  /// Red in the lowest byte, as textures and ImGui hold it.
  constexpr std::uint32_t packed() const {
    return (rgb >> 16U) | (rgb & 0xFF00U) | ((rgb & 0xFFU) << 16U) | (std::uint32_t{alpha} << 24U);
  }
  bool operator==(const Colour&) const = default;
};

/// As a tint, leaves a picture as it is.
inline constexpr Colour untinted{0xFFFFFF};

}  // namespace srps::web

#include "palette.h"
