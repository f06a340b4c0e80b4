#include "circuit/save/code.h"

#include <cctype>

#include "core/text.h"

namespace srps::circuit {
namespace {

/// Crockford's, which leaves out the letters that pass for digits.
constexpr std::string_view alphabet = "0123456789ABCDEFGHJKMNPQRSTVWXYZ";
constexpr int length = 10;
constexpr std::uint64_t seeds = 1U << 25U;

/// What each of a setup's terms is less than.
constexpr std::array<std::uint64_t, 5> bounds{4, 8, 16, 2, allGifts + 1};

/// It changes with any one digit, and with any two that change places.
std::uint64_t checkOf(std::uint64_t number) {
  std::uint64_t sum = 0;
  for (std::uint64_t weight = 1; number > 0; number /= alphabet.size())
    sum += ++weight * (number % alphabet.size());
  return sum % 31;
}

/// So that codes with like terms do not look alike.
std::uint64_t maskOf(std::uint64_t seed) { return RandomStream(seed).next() % (1U << 20U); }

std::string digitsIn(std::string_view text) {
  constexpr std::string_view parameter = "run=";
  if (const std::size_t link = text.rfind(parameter); link != std::string_view::npos)
    text.remove_prefix(link + parameter.size());
  std::string digits;
  for (const unsigned char letter : text.substr(0, text.find_first_of("&#"))) {
    const char upper = static_cast<char>(std::toupper(letter));
    if (letter > 'z' || std::isalnum(letter) == 0) continue;
    digits += upper == 'O' ? '0' : upper;
    if (upper == 'I' || upper == 'L') digits.back() = '1';
  }
  return digits;
}

}  // namespace

std::uint64_t shortSeed(std::uint64_t number) { return number % seeds; }

std::string codeOf(const RunSetup& setup) {
  const Terms& terms = setup.terms;
  const std::array values{terms.school, terms.step, terms.heat, static_cast<int>(terms.knowsEsoterics),
                          terms.gifts};
  std::uint64_t number = 0;
  for (std::size_t index = 0; index < values.size(); ++index) number = number * bounds[index] + values[index];
  number = (number ^ maskOf(setup.seed)) * seeds + setup.seed;
  number = number * alphabet.size() + checkOf(number);
  std::string code(length, '0');
  for (auto digit = code.rbegin(); digit != code.rend(); ++digit, number /= alphabet.size())
    *digit = alphabet[number % alphabet.size()];
  return concat(code.substr(0, length / 2), "-", code.substr(length / 2));
}

std::optional<RunSetup> setupOf(const Content& content, std::string_view text) {
  const std::string digits = digitsIn(text);
  if (digits.size() != length || digits.find_first_not_of(alphabet) != std::string::npos) return std::nullopt;
  std::uint64_t number = 0;
  for (const char digit : digits) number = number * alphabet.size() + alphabet.find(digit);
  if (number % alphabet.size() != checkOf(number / alphabet.size())) return std::nullopt;
  const std::uint64_t seed = number / alphabet.size() % seeds;
  number = number / alphabet.size() / seeds ^ maskOf(seed);
  std::array<int, bounds.size()> values{};
  for (std::size_t index = values.size(); index-- > 0; number /= bounds[index])
    values[index] = static_cast<int>(number % bounds[index]);
  const Terms terms{values[0], values[1], values[2], values[3] == 1, values[4]};
  const bool isKnown = terms.school < sizeOf(content.schools) && terms.step < sizeOf(content.tuning.steps) &&
                       terms.heat < sizeOf(content.tuning.heats);
  return isKnown ? std::optional(RunSetup{seed, terms}) : std::nullopt;
}

RunSetup dailySetup(const Content& content, int day) {
  return {shortSeed(RandomStream(day).next()),
          {day % sizeOf(content.schools), sizeOf(content.tuning.steps) - 1, 0, true, allGifts}};
}

}  // namespace srps::circuit
