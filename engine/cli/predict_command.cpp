#include <cctype>
#include <istream>
#include <ostream>
#include <sstream>

#include "cli/commands.h"
#include "json/codecs.h"
#include "strategy/strategies.h"

namespace srps {
namespace {

std::vector<Throw> parseThrows(const std::string& letters, int lineNumber) {
  std::vector<Throw> throws;
  for (const unsigned char letter : letters) {
    const std::optional<Throw> sign = throwFromLetter(static_cast<char>(std::toupper(letter)));
    if (!sign) {
      const std::string shown = std::isprint(letter) != 0 ? concat("'", static_cast<char>(letter), "'")
                                                          : concat("byte ", static_cast<int>(letter));
      throw InputError(
          concat("line ", lineNumber, ", throw ", throws.size() + 1, ": ", shown, " is not R, P or S"));
    }
    throws.push_back(*sign);
  }
  return throws;
}

/// The person's throws. The recorded opponent's are checked, but none of these strategies reads them.
std::vector<Throw> parseGame(std::string_view line, int lineNumber) {
  constexpr std::string_view byteOrderMark = "\xEF\xBB\xBF";
  if (line.starts_with(byteOrderMark)) line.remove_prefix(byteOrderMark.size());
  std::istringstream words{std::string(line)};
  std::string person;
  std::string opponent;
  std::string extra;
  words >> person >> opponent >> extra;

  std::vector<Throw> throws = parseThrows(person, lineNumber);
  if (!extra.empty() || opponent.empty() != person.empty()) {
    throw InputError(concat("line ", lineNumber,
                            ": expected a person's throws, a space and their opponent's, as in RPSS PPRS"));
  }
  if (parseThrows(opponent, lineNumber).size() != throws.size()) {
    throw InputError(concat("line ", lineNumber, ": the person has ", person.size(),
                            " throws and the opponent has ", opponent.size()));
  }
  return throws;
}

}  // namespace

void runPredict(const Content& content, const PredictPlan& plan, bool asJson, std::istream& in,
                std::ostream& out) {
  RandomStream streams(plan.seed);
  std::vector<std::string> answers;
  int lineNumber = 0;
  for (std::string line; std::getline(in, line);) {
    RandomStream dice = streams.split();
    std::string letters;
    Sparring sparring(content.strategies, plan.strategy, dice);
    for (const Throw sign : parseGame(line, ++lineNumber)) letters += letterOf(sparring.throwAgainst(sign));
    if (asJson) {
      answers.push_back(letters);
    } else {
      out << letters << '\n';
    }
  }
  if (!asJson) return;
  const auto describe = [&](Archive& archive) {
    archive.field("throws", answers, codec::listOf(codec::Text{}));
  };
  out << Archive::write(describe, Archive::Layout::Indented) << '\n';
}

}  // namespace srps
