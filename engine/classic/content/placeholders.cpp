#include "classic/content/placeholders.h"

#include <functional>
#include <map>

#include "core/text.h"
#include "json/archive.h"
#include "json/handwriting.h"
#include "text/numbers.h"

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

/// Only stray spaces and swapped letters are forgiven, or {winks} would be taken for {wins}.
bool isMeantFor(const Mention& mention, std::string_view name) {
  std::string letters(mention.name);
  std::erase(letters, ' ');
  return matchesInAnyCase(letters, name) ||
         (isSlipFor(letters, name) && std::ranges::is_permutation(letters, name));
}

/// Hands over, in order, each stretch of plain text and each mention.
void forEachPiece(std::string_view text, const std::function<void(std::string_view)>& onText,
                  const std::function<void(const Mention&)>& onMention) {
  for (const Mention& mention : mentionsIn(text)) {
    const auto before = static_cast<std::size_t>(mention.whole.data() - text.data());
    onText(text.substr(0, before));
    onMention(mention);
    text.remove_prefix(before + mention.whole.size());
  }
  onText(text);
}

/// Turns a rule pack's way of writing into a MessageFormat pattern.
class PatternWriter {
 public:
  explicit PatternWriter(const Placeholders& offered) : offered_(offered) {}

  /// What the format would take for its own syntax goes into a slot, where it means nothing.
  void addText(std::string_view text, bool isPluralForm = false) {
    for (std::size_t at = 0; at < text.size(); ++at) {
      const bool startsQuoting =
          text[at] == '\'' &&
          (at + 1 == text.size() || std::string_view("'{}<>#|").find(text[at + 1]) != std::string_view::npos);
      if (startsQuoting || text[at] == '{' || text[at] == '}' || (isPluralForm && text[at] == '#')) {
        const std::string slot = concat("mark", static_cast<int>(text[at]));
        pattern_ += concat("{", slot, "}");
        values_[slot] = Message::verbatim(text.substr(at, 1));
      } else {
        pattern_ += text[at];
      }
    }
  }

  void addMention(const Mention& mention) {
    const Placeholder* meant = nearestTo(mention, offered_);
    if (meant == nullptr || !isMeantFor(mention, meant->name)) {
      addText(mention.inside());
      return;
    }
    fill(*meant);
    const bool isNumber = std::holds_alternative<int>(meant->value);
    const auto cased = [first = mention.inside().front()](std::string_view text) {
      return first >= 'A' && first <= 'Z' ? capitalised(text) : std::string(text);
    };
    if (isNumber && mention.asksForNoun()) {
      const std::vector<std::string_view> nouns = split(mention.form, '/');
      pattern_ += concat("{", meant->name, ", plural, one {");
      addText(cased(nouns[0]), true);
      pattern_ += "} other {";
      addText(cased(nouns[1]), true);
      pattern_ += "}}";
    } else {
      pattern_ += concat("{", cased(meant->name), isNumber && mention.asksForWords() ? "InWords}" : "}");
    }
  }

  Message message() const {
    Message whole(pattern_);
    for (const auto& [slot, value] : values_)
      whole = std::visit([&, &name = slot](const auto& held) { return whole.with({{name, held}}); }, value);
    return whole;
  }

 private:
  /// Every form of it has a slot, since a translation may want another than the English has.
  void fill(const Placeholder& placeholder) {
    const std::string& name = placeholder.name;
    values_[name] = values_[capitalised(name)] = placeholder.value;
    if (const int* number = std::get_if<int>(&placeholder.value)) {
      values_[name + "InWords"] = inWords(*number);
      values_[capitalised(name) + "InWords"] = inWords(*number).capitalised();
    } else {
      values_[capitalised(name)] = std::get<Message>(placeholder.value).capitalised();
    }
  }

  const Placeholders& offered_;
  std::string pattern_;
  std::map<std::string, std::variant<int, Message>> values_;
};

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
    all.push_back({concat("tournament", tier), messageOf(content.tournament(tier).name)});
    all.push_back({concat("field", tier), content.tournament(tier).fieldSize});
  }
  return all;
}

Placeholders placeholdersOf(const Content& content, const std::string& playerName) {
  Placeholders all = placeholdersOf(content);
  all.insert(all.begin(), {"name", Message::verbatim(playerName)});
  return all;
}

Message messageOf(std::string_view text, const Placeholders& offered) {
  PatternWriter writer(offered);
  forEachPiece(
      text, [&](std::string_view plain) { writer.addText(plain); },
      [&](const Mention& mention) { writer.addMention(mention); });
  return writer.message();
}

Message spokenLine(const Content& content, std::string_view text, const std::string& playerName) {
  return messageOf(text, placeholdersOf(content, playerName));
}

std::string withoutPlaceholders(std::string_view text) {
  std::string bare;
  forEachPiece(
      text, [&](std::string_view plain) { bare += plain; },
      [&](const Mention& mention) { bare += mention.inside(); });
  return bare;
}

Message placeholderProblem(std::string_view text, const Placeholders& offered) {
  for (const Mention& mention : mentionsIn(text)) {
    const std::string given = excerptOf(mention.whole);
    const Placeholder* nearest = nearestTo(mention, offered);
    if (nearest == nullptr) return msg("holds {given}, but a name takes no placeholders", {{"given", given}});
    const auto inForm = [&](std::string_view form) { return concat("{", nearest->name, form, "}"); };
    if (!matchesInAnyCase(mention.name, nearest->name))
      return msg("{given} is not a placeholder here. The nearest is {nearest}",
                 {{"given", given}, {"nearest", inForm("")}});
    if (mention.form.empty()) continue;
    if (!std::holds_alternative<int>(nearest->value))
      return msg("{given} is not a number, so it can only be {plain}",
                 {{"given", given}, {"plain", inForm("")}});
    if (!mention.asksForWords() && !mention.asksForNoun()) {
      return msg("{given} should be {plain}, {words} or {nouns}", {{"given", given},
                                                                   {"plain", inForm("")},
                                                                   {"words", inForm(":words")},
                                                                   {"nouns", inForm(":one/many")}});
    }
  }
  return {};
}

bool holdsPlaceholder(std::string_view text, std::string_view name) {
  return std::ranges::any_of(mentionsIn(text),
                             [name](const Mention& mention) { return matchesInAnyCase(mention.name, name); });
}

Phrase seasonWeighting(const HallOfFameRules& rules) {
  const std::vector<int>& weights = rules.seasonWeights;
  if (!std::ranges::is_sorted(weights)) return msg("some seasons count for more");
  return weights.front() < weights.back() ? msg("later seasons count for more")
                                          : msg("every season counts the same");
}

}  // namespace srps
