#include "classic/content/placeholders.h"

#include "core/text.h"
#include "json/handwriting.h"

namespace srps {
namespace {

/// A placeholder as a text has it: "{name}" or "{name:form}".
struct Mention {
  std::string_view whole;
  std::string_view name;
  std::string_view form;

  std::string_view inside() const { return whole.substr(1, whole.size() - 2); }
  bool asksForWords() const { return matchesInAnyCase(form, "words"); }
  bool asksForNoun() const { return std::ranges::count(form, '/') == 1; }
};

std::vector<Mention> mentionsIn(std::string_view text) {
  std::vector<Mention> mentions;
  for (std::size_t open = text.find('{'); open != std::string_view::npos; open = text.find('{', open + 1)) {
    const std::size_t close = text.find_first_of("{}", open + 1);
    if (close == std::string_view::npos || text[close] != '}' || close == open + 1) continue;
    const std::string_view inside = text.substr(open + 1, close - open - 1);
    const std::size_t colon = inside.find(':');
    mentions.push_back({text.substr(open, close - open + 1), inside.substr(0, colon),
                        colon != std::string_view::npos ? inside.substr(colon + 1) : ""});
  }
  return mentions;
}

/// Null if none is offered.
const Placeholder* nearestTo(const Mention& mention, const Placeholders& offered) {
  if (offered.empty()) return nullptr;
  return &*std::ranges::min_element(
      offered, {}, [&](const Placeholder& each) { return editDistance(mention.name, each.name); });
}

/// Above ninety-nine, in figures.
std::string inWords(int number) {
  constexpr auto units =
      names("zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "eleven",
            "twelve", "thirteen", "fourteen", "fifteen", "sixteen", "seventeen", "eighteen", "nineteen");
  constexpr auto tens = names("twenty", "thirty", "forty", "fifty", "sixty", "seventy", "eighty", "ninety");
  if (number < 0 || number > 99) return concat(number);
  if (number < sizeOf(units)) return std::string(units[number]);
  return concat(tens[number / 10 - 2], number % 10 != 0 ? concat("-", units[number % 10]) : "");
}

std::string inForm(const Mention& mention, const Placeholder& placeholder) {
  const int* number = std::get_if<int>(&placeholder.value);
  if (number == nullptr) return std::get<std::string>(placeholder.value);
  if (mention.asksForNoun()) return std::string(split(mention.form, '/')[*number == 1 ? 0 : 1]);
  return mention.asksForWords() ? inWords(*number) : concat(*number);
}

/// Only stray spaces and swapped letters are forgiven, or {winks} would be taken for {wins}.
bool isMeantFor(const Mention& mention, std::string_view name) {
  std::string letters(mention.name);
  std::erase(letters, ' ');
  return matchesInAnyCase(letters, name) ||
         (isSlipFor(letters, name) && std::ranges::is_permutation(letters, name));
}

std::string textFor(const Mention& mention, const Placeholders& offered) {
  const Placeholder* nearest = nearestTo(mention, offered);
  if (nearest == nullptr || !isMeantFor(mention, nearest->name)) return std::string(mention.inside());
  const std::string text = inForm(mention, *nearest);
  const char first = mention.inside().front();
  return first >= 'A' && first <= 'Z' ? capitalised(text) : text;
}

}  // namespace

Placeholders placeholdersOf(const Content& content) {
  Placeholders all{{"seasons", content.seasons()},
                   {"places", content.hallOfFame.places},
                   {"weighting", seasonWeighting(content.hallOfFame)},
                   {"wins", content.match.winsNeeded},
                   {"finalWins", content.match.winsNeededInFinal},
                   {"bestOf", 2 * content.match.winsNeeded - 1},
                   {"rivals", sizeOf(content.roster)}};
  for (int tier = 1; tier <= content.topTier(); ++tier) {
    all.push_back({concat("tournament", tier), content.tournament(tier).name});
    all.push_back({concat("field", tier), content.tournament(tier).fieldSize});
  }
  return all;
}

Placeholders placeholdersOf(const Content& content, const std::string& playerName) {
  Placeholders all = placeholdersOf(content);
  all.insert(all.begin(), {"name", playerName});
  return all;
}

std::string filledIn(std::string_view text, const Placeholders& offered) {
  std::string filled;
  for (const Mention& mention : mentionsIn(text)) {
    const auto before = static_cast<std::size_t>(mention.whole.data() - text.data());
    filled.append(text.substr(0, before)).append(textFor(mention, offered));
    text.remove_prefix(before + mention.whole.size());
  }
  return filled.append(text);
}

std::optional<std::string> placeholderProblem(std::string_view text, const Placeholders& offered) {
  for (const Mention& mention : mentionsIn(text)) {
    const Placeholder* nearest = nearestTo(mention, offered);
    if (nearest == nullptr) return concat("holds ", mention.whole, ", but a name takes no placeholders");
    const std::string& name = nearest->name;
    if (!matchesInAnyCase(mention.name, name))
      return concat(mention.whole, " is not a placeholder here. The nearest is {", name, "}");
    if (mention.form.empty()) continue;
    if (!std::holds_alternative<int>(nearest->value))
      return concat(mention.whole, " is not a number, so it can only be {", name, "}");
    if (!mention.asksForWords() && !mention.asksForNoun())
      return concat(mention.whole, " should be {", name, "}, {", name, ":words} or {", name, ":one/many}");
  }
  return std::nullopt;
}

bool holdsPlaceholder(std::string_view text, std::string_view name) {
  return std::ranges::any_of(mentionsIn(text),
                             [name](const Mention& mention) { return matchesInAnyCase(mention.name, name); });
}

std::string seasonWeighting(const HallOfFameRules& rules) {
  const std::vector<int>& weights = rules.seasonWeights;
  if (!std::ranges::is_sorted(weights)) return "some seasons count for more";
  return weights.front() < weights.back() ? "later seasons count for more" : "every season counts the same";
}

}  // namespace srps
