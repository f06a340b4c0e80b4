#include "friend/link/invitation.h"

namespace srps::versus {
namespace {

constexpr std::string_view hexDigits = "0123456789abcdef";
constexpr std::string_view codeDigits = "0123456789ABCDEFGHJKMNPQRSTVWXYZ";
constexpr std::size_t codeLength = 12;

bool isHex(std::string_view text, std::size_t digits) {
  return text.size() == digits && text.find_first_not_of(hexDigits) == std::string_view::npos;
}

}  // namespace

void Hex::operator()(Archive& archive, std::string& value) const {
  archive.string(value);
  if (!isHex(value, digits)) archive.fail(msg("is not {count} hexadecimal digits", {{"count", digits}}));
}

std::string Invitation::fragment() const { return concat("#", nameOf(purpose), "=", secret, hostKey); }

std::optional<Invitation> invitationIn(std::string_view text) {
  for (const Purpose purpose : every<Purpose>()) {
    const std::string key = concat("#", nameOf(purpose), "=");
    const std::size_t at = text.find(key);
    if (at == std::string_view::npos) continue;
    const std::string_view value = text.substr(at + key.size(), nonceDigits + keyDigits);
    if (isHex(value, nonceDigits + keyDigits))
      return Invitation{purpose, std::string(value.substr(0, nonceDigits)),
                        std::string(value.substr(nonceDigits))};
  }
  return std::nullopt;
}

std::string codeFrom(std::string_view nonce) {
  std::string code;
  for (std::size_t at = 0; at < 2 * codeLength; at += 2)
    code += codeDigits[(16 * hexDigits.find(nonce[at]) + hexDigits.find(nonce[at + 1])) % codeDigits.size()];
  return code;
}

std::optional<std::string> codeIn(std::string_view typed) {
  std::string code;
  for (char letter : typed) {
    if (letter >= 'a' && letter <= 'z') letter = static_cast<char>(letter - 'a' + 'A');
    if (letter == 'O') letter = '0';
    if (letter == 'I' || letter == 'L') letter = '1';
    if (letter == 'U') return std::nullopt;
    if (codeDigits.find(letter) != std::string_view::npos) code += letter;
  }
  return code.size() == codeLength ? std::optional(code) : std::nullopt;
}

std::string inGroups(std::string_view code) {
  return concat(code.substr(0, 4), "-", code.substr(4, 4), "-", code.substr(8));
}

}  // namespace srps::versus
