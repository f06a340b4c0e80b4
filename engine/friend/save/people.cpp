#include "friend/save/people.h"

#include "core/elo.h"

namespace srps::versus {
namespace {

constexpr int peopleFormat = 1;

/// They take the name that they now go by.
int placeOf(std::vector<Person>& persons, const Person& person) {
  const auto place = std::ranges::find(persons, person.key, &Person::key) - persons.begin();
  persons.resize(std::max<std::size_t>(persons.size(), place + 1));
  persons[place] = person;
  return static_cast<int>(place);
}

void describe(Archive& archive, People& people) {
  const auto person = [](Archive& place, Person& each) {
    place.field("key", each.key, codec::Text{4 * maxNameBytes});
    place.field("name", each.name, codec::storedName);
  };
  archive.field("persons", people.persons, codec::listOf(person));
  const auto result = [someone = codec::Between{0, sizeOf(people.persons) - 1}](Archive& place,
                                                                                People::Result& each) {
    place.field("match", each.match, codec::word);
    place.field("winner", each.winner, someone);
    place.field("loser", each.loser, someone);
  };
  archive.field("results", people.results, codec::listOf(result, 0, People::mostResults));
}

}  // namespace

bool People::has(std::uint64_t match) const { return std::ranges::count(results, match, &Result::match) > 0; }

void People::add(std::uint64_t match, const Person& winner, const Person& loser) {
  if (has(match) || winner.key == loser.key) return;
  results.push_back({match, placeOf(persons, winner), placeOf(persons, loser)});
  if (sizeOf(results) > mostResults) results.erase(results.begin());
}

std::vector<Rating> People::table(EloRules elo) const {
  std::vector<Rating> rows;
  rows.reserve(persons.size());
  for (const Person& person : persons) rows.push_back({person, elo.start});
  std::map<std::pair<int, int>, Rating::Against> pairs;
  for (const auto& [match, winner, loser] : results) {
    const int change = eloChange(rows[winner].elo, rows[loser].elo, true, elo.k);
    rows[winner].elo += change;
    rows[loser].elo -= change;
    ++pairs[{winner, loser}].wins;
    ++pairs[{loser, winner}].losses;
  }
  for (const auto& [who, against] : pairs)
    rows[who.first].records.push_back({persons[who.second].name, against.wins, against.losses});
  std::ranges::sort(rows, {}, [](const Rating& row) { return std::pair(-row.elo, row.person.key); });
  return rows;
}

void People::merge(const People& other) {
  for (const Result& each : other.results)
    add(each.match, other.persons[each.winner], other.persons[each.loser]);
}

PlayerSaveKind<People> peopleKind() {
  return {"people", msg("The table of people met"), peopleFormat, describe};
}

}  // namespace srps::versus
