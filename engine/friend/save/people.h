#pragma once

#include "account/player_save.h"
#include "friend/content/terms.h"

namespace srps::versus {

struct Person {
  std::string key;  ///< of their device or, for someone who plays at this one, their folded name
  std::string name;

  bool operator==(const Person&) const = default;
};

/// A row of the table.
struct Rating {
  struct Against {
    std::string name;
    int wins = 0;
    int losses = 0;
  };

  Person person;
  int elo = 0;
  std::vector<Against> records{};
};

/// Everyone who has finished a match here, and who beat whom. Ratings are worked out from the results, so two
/// saves merge without counting any twice.
struct People {
  /// Beyond it, the oldest give way.
  static constexpr int mostResults = 2000;

  /// Of places among the persons.
  struct Result {
    std::uint64_t match = 0;
    int winner = 0;
    int loser = 0;

    bool operator==(const Result&) const = default;
  };

  std::vector<Person> persons;
  std::vector<Result> results;  ///< the oldest is first

  bool has(std::uint64_t match) const;
  /// It does nothing if the match is there already, or the two are one.
  void add(std::uint64_t match, const Person& winner, const Person& loser);
  /// The highest is first.
  std::vector<Rating> table(EloRules elo) const;

  void merge(const People& other);
  bool operator==(const People&) const = default;
};

PlayerSaveKind<People> peopleKind();

}  // namespace srps::versus
