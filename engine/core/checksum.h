#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace srps {

/// FNV-1a over whole numbers. It detects a difference between two runs; it is not a secure hash.
class Checksum {
 public:
  void add(std::int64_t number) { value_ = (value_ ^ static_cast<std::uint64_t>(number)) * 0x100000001b3U; }
  void addText(std::string_view text) {
    for (const char letter : text) add(static_cast<unsigned char>(letter));
  }
  std::uint64_t value() const { return value_; }

 private:
  std::uint64_t value_ = 0xcbf29ce484222325U;
};

/// Sixteen lower-case hexadecimal digits.
inline std::string toHex(std::uint64_t value) {
  std::string digits(16, '0');
  for (auto digit = digits.rbegin(); digit != digits.rend(); ++digit, value >>= 4U) {
    *digit = "0123456789abcdef"[value & 15U];
  }
  return digits;
}

}  // namespace srps
