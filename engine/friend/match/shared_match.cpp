#include "friend/match/shared_match.h"

#include <utility>

namespace srps::versus {

SharedRecord SharedMatch::begin(const Rulebook& book, MatchTerms terms, Per<Party, std::string> players,
                                std::uint64_t luck) {
  const std::string toss = textOf(*book.content, Toss{});
  return {luck, book.version, terms, std::move(players), {{{{toss, toss}}, luck}}};
}

SharedMatch::SharedMatch(const Rulebook& book, SharedRecord record)
    : record_(std::move(record)), match_(book, record_.terms), isVoid_(record_.rules != book.version) {
  for (const SharedRecord::Played& step : record_.steps) isVoid_ = isVoid_ || !play(step);
  for (const Party party : every<Party>()) {
    if (hasChosen(party) && (hasChosen(rivalOf(party)) || !legalChoiceIn(party, record_.chosen[party])))
      isVoid_ = true;
  }
}

std::optional<Choice> SharedMatch::legalChoiceIn(Party party, std::string_view text) const {
  std::optional<Choice> choice = choiceIn(match_.content(), text);
  if (choice && match_.check(party, *choice)) choice.reset();
  return choice;
}

bool SharedMatch::play(const SharedRecord::Played& step) {
  const std::optional<Choice> hosts = legalChoiceIn(Party::Host, step.choices[Party::Host]);
  const std::optional<Choice> guests = legalChoiceIn(Party::Guest, step.choices[Party::Guest]);
  if (hosts && guests) match_.advance({{*hosts, *guests}}, step.seed);
  return hosts && guests;
}

Verdict SharedMatch::choose(Party party, const Choice& choice, std::uint64_t luck) {
  if (isVoid_ || hasChosen(party)) return Refusal{msg("It is not the time for that.")};
  if (const Verdict refused = match_.check(party, choice)) return refused;
  record_.chosen[party] = textOf(match_.content(), choice);
  record_.holder = party;
  record_.books.sketch.clear();
  if (hasChosen(rivalOf(party))) {
    record_.steps.push_back({std::exchange(record_.chosen, {}), luck});
    play(record_.steps.back());
  }
  return std::nullopt;
}

}  // namespace srps::versus
