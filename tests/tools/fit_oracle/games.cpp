#include "games.h"

#include <sstream>
#include <stdexcept>

#include "core/text.h"

namespace srps::oracle {

std::vector<Game> readGames(std::istream& in) {
  std::vector<Game> games;
  int lineNumber = 0;
  for (std::string line; std::getline(in, line);) {
    ++lineNumber;
    std::istringstream words(line);
    std::string person;
    std::string opponent;
    std::string extra;
    words >> person >> opponent >> extra;
    if (person.size() != opponent.size() || !extra.empty() ||
        (person + opponent).find_first_not_of("RPS") != std::string::npos) {
      throw std::runtime_error(
          concat("line ", lineNumber,
                 ": expected a person's throws, a space and their opponent's, as in RPSS PPRS"));
    }
    Game game;
    for (std::size_t i = 0; i < person.size(); ++i) {
      game.push_back({*throwFromLetter(person[i]), *throwFromLetter(opponent[i]), i == 0});
    }
    if (!game.empty()) games.push_back(game);
  }
  return games;
}

}  // namespace srps::oracle
