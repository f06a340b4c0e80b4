#include "classic/screens/match/scene.h"

#include "classic/screens/common/words.h"

namespace srps::web::classic {

std::string Scene::rivalSays(const std::string& line) const {
  return tr(R"({name}: "{words}")",
            {{"name", people[rival()].name}, {"words", lineFor(content, line, people[own()])}});
}

bool Scene::showsThrows() const {
  return countIf(moment.shown, [](const MatchEvent& event) {
           return event.as<ThrowsRevealed>() != nullptr;
         }) > sizeOf(rounds);
}

bool Scene::showsResult() const {
  if (rounds.empty() || showsThrows()) return false;
  if (moment.beat == Beat::Waiting) return match.phase != MatchPhase::GutCheck;
  return moment.beat >= Beat::Verdict;
}

Outcome Scene::outcomeOnShow(Seat seat) const {
  return showsResult() && !rounds.back().erased ? outcomeFor(seat, latest<RoundSettled>()->winner)
                                                : Outcome::Tie;
}

bool Scene::isTense() const {
  return contains(matchPoints().values, true) && latest<MatchEnded>() == nullptr;
}

std::string Scene::stakes() const {
  return billing.isForTitle ? tr("Championship point") : tr("Match point");
}

std::optional<Hint> Scene::hint() const {
  std::optional<Hint> best;
  if (moment.beat != Beat::Waiting || match.phase == MatchPhase::Over) return best;
  for (const MatchEvent& event : latestRoundOf(moment.shown)) {
    const auto* given = event.as<HintGiven>();
    if (given == nullptr) continue;
    if (!best || given->hint.kind >= best->kind) best = given->hint;
    if (given->hint.kind == HintKind::Withdrawn) best.reset();
  }
  return best;
}

}  // namespace srps::web::classic
