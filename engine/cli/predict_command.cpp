#include <cctype>
#include <iomanip>
#include <istream>
#include <ostream>
#include <sstream>

#include "classic/sim/estimate.h"
#include "classic/strategy/strategies.h"
#include "cli/commands.h"
#include "json/codecs.h"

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

struct Game {
  std::vector<Throw> person;
  std::vector<Throw> opponent;
};

Game parseGame(std::string_view line, int lineNumber) {
  constexpr std::string_view byteOrderMark = "\xEF\xBB\xBF";
  if (line.starts_with(byteOrderMark)) line.remove_prefix(byteOrderMark.size());
  std::istringstream words{std::string(line)};
  std::string person;
  std::string opponent;
  std::string extra;
  words >> person >> opponent >> extra;

  Game game{parseThrows(person, lineNumber), {}};
  if (!extra.empty() || opponent.empty() != person.empty()) {
    throw InputError(concat("line ", lineNumber,
                            ": expected a person's throws, a space and their opponent's, as in RPSS PPRS"));
  }
  game.opponent = parseThrows(opponent, lineNumber);
  if (game.opponent.size() != game.person.size()) {
    throw InputError(concat("line ", lineNumber, ": the person has ", person.size(),
                            " throws and the opponent has ", opponent.size()));
  }
  return game;
}

/// Wins minus losses over the game's first `rounds`, for each hundred.
Sample scoreOf(const Game& game, const std::vector<Throw>& answers, std::size_t rounds) {
  Sample score{0, 0};
  for (std::size_t round = 0; round < std::min(rounds, answers.size()); ++round) {
    score.amount += 100 * (static_cast<int>(outcomeOf(answers[round], game.person[round])) - 1);
    ++score.trials;
  }
  return score;
}

struct Scores {
  static constexpr std::size_t openingLength = 10;

  std::vector<Sample> wholeGames;
  std::vector<Sample> openings;
};

void printScores(const Scores& scores, bool asJson, std::ostream& out) {
  const Estimate whole = estimateOf(scores.wholeGames);
  const Estimate opening = estimateOf(scores.openings);
  const bool hasIntervals = scores.wholeGames.size() > 1;  // they come from how games differ
  if (asJson) {
    const auto estimate = [&](Archive& archive, Estimate& value) {
      archive.field("score", value.value, codec::real);
      archive.put("margin", hasIntervals ? std::optional(value.margin) : std::nullopt,
                  codec::orNull(codec::real));
    };
    const auto describe = [&](Archive& archive) {
      archive.put("games", sizeOf(scores.wholeGames), codec::count);
      archive.put("wholeGames", whole, estimate);
      archive.put("first10Rounds", opening, estimate);
    };
    out << Archive::write(describe, Archive::Layout::Indented) << '\n';
    return;
  }
  const auto row = [&](std::string_view label, const Estimate& score) {
    out << label << score.value;
    if (hasIntervals)
      out << " (" << score.value - score.margin << " to " << score.value + score.margin << ')';
    out << '\n';
  };
  out << "Wins minus losses for 100 rounds" << (hasIntervals ? ", with 95% intervals" : "")
      << "\nGames            " << scores.wholeGames.size() << '\n'
      << std::fixed << std::setprecision(1) << std::showpos;
  row("Whole games      ", whole);
  row("First 10 rounds  ", opening);
}

void printLines(std::vector<std::string> lines, std::ostream& out) {
  const auto describe = [&](Archive& archive) {
    archive.field("throws", lines, codec::listOf(codec::Text{}));
  };
  out << Archive::write(describe, Archive::Layout::Indented) << '\n';
}

}  // namespace

void runPredict(const Content& content, const PredictPlan& plan, bool asJson, std::istream& in,
                std::ostream& out) {
  RandomStream streams(plan.seed);
  std::vector<std::string> lines;
  Scores scores;
  int lineNumber = 0;
  for (std::string line; out && std::getline(in, line);) {
    const Game game = parseGame(line, ++lineNumber);
    RandomStream dice = streams.split();
    Sparring sparring(content.strategies, plan.strategy, dice);
    std::vector<Throw> answers;
    std::string letters;
    for (std::size_t round = 0; round < game.person.size(); ++round) {
      answers.push_back(sparring.throwAgainst(game.person[round], game.opponent[round]));
      letters += letterOf(answers.back());
    }
    if (plan.scores) {
      if (answers.empty()) continue;
      scores.wholeGames.push_back(scoreOf(game, answers, answers.size()));
      scores.openings.push_back(scoreOf(game, answers, Scores::openingLength));
    } else if (asJson) {
      lines.push_back(letters);
    } else {
      out << letters << '\n';
    }
  }
  if (plan.scores) {
    if (scores.wholeGames.empty()) throw InputError("there are no games to score on standard input");
    printScores(scores, asJson, out);
  } else if (asJson) {
    printLines(std::move(lines), out);
  }
}

}  // namespace srps
