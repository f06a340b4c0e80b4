// Fits the oracle's weights to recorded games, or cross-validates the fit. See docs/oracle.md.
#include <fstream>
#include <iostream>

#include "core/text.h"
#include "cross_validate.h"
#include "fit.h"

namespace srps::oracle {
namespace {

std::string braced(std::span<const std::int16_t> numbers) {
  std::string list;
  for (const int number : numbers) list += concat(list.empty() ? "" : ", ", number);
  return concat('{', list, '}');
}

void printSource(const Weights& weights, std::ostream& out) {
  out << "// Written by fit_oracle. docs/oracle.md says how to run it, and credits the data.\n"
      << "#include \"strategy/oracle_mixture.h\"\n\nnamespace srps::oracle {\n\n"
      << "constinit const Weights fittedWeights{\n.direct = " << braced(weights.direct) << ",\n.gates = {{\n";
  for (const Weights::Row& row : weights.gates) out << braced(row) << ",\n";
  out << "}},\n.gateWorth = " << braced(weights.gateWorth) << ",\n.opening = {"
      << braced(weights.opening.values) << "},\n};\n\n}  // namespace srps::oracle\n";
}

void run(std::string_view command, const std::string& path) {
  std::ifstream file(path);
  if (!file) throw std::runtime_error(concat("cannot read ", path));
  const std::vector<Game> games = readGames(file);
  if (games.size() < foldCount)
    throw std::runtime_error(concat(path, " has fewer than ", foldCount, " games"));
  if (command == "weights") {
    printSource(fit(games), std::cout);
  } else {
    crossValidate(games, std::cout);
  }
}

}  // namespace
}  // namespace srps::oracle

int main(int argc, char** argv) try {
  const std::string_view command = argc == 3 ? argv[1] : "";
  if (command != "weights" && command != "cross-validate") {
    std::cerr << "Usage: fit_oracle weights|cross-validate GAMES_FILE\n";
    return 2;
  }
  srps::oracle::run(command, argv[2]);
  return 0;
} catch (const std::exception& error) {
  std::cerr << "error: " << error.what() << '\n';
  return 1;
}
