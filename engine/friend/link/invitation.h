#pragma once

#include "json/codecs.h"

// What a link, a QR code or a typed code leads to.
namespace srps::versus {

inline constexpr std::size_t nonceDigits = 32;
inline constexpr std::size_t keyDigits = 64;

/// A codec for exactly that many lower-case hexadecimal digits.
struct Hex {
  std::size_t digits;
  void operator()(Archive& archive, std::string& value) const;
};

/// Its name is the key in a link's fragment.
enum class Purpose : std::uint8_t { Match, Save };
constexpr auto namesOf(Purpose) { return names("match", "save"); }

struct Invitation {
  Purpose purpose = Purpose::Match;
  std::string secret{};   ///< from which the room's tag and its cipher's key come
  std::string hostKey{};  ///< public

  /// "#match=...", which a browser sends to no server.
  std::string fragment() const;
  bool operator==(const Invitation&) const = default;
};

/// The first in a text that may have more around it, as a pasted message does.
std::optional<Invitation> invitationIn(std::string_view text);

/// Twelve characters of Crockford's base 32, from a nonce.
std::string codeFrom(std::string_view nonce);
/// As a person might type one: in either case, with spaces or hyphens, and with O, I or L for a digit.
std::optional<std::string> codeIn(std::string_view typed);
/// "ABCD-EFGH-JKMN"
std::string inGroups(std::string_view code);

}  // namespace srps::versus
