#include "classic/side_games/side_games.h"

namespace srps {

ChallengeEntry SideGames::dailyOn(int today) const {
  const ChallengeEntry yesterdays{codeOfDay(today - 1)};
  return isUnderWay(yesterdays) ? yesterdays : todays(today);
}

ChallengeEntry SideGames::todays(int today) const {
  const std::string code = codeOfDay(today);
  return {code, streak.has(today) && find({code}) == nullptr};
}

std::optional<ChallengeEntry> SideGames::entryFor(const std::string& code, int today) const {
  ChallengeEntry first{code};
  ChallengeEntry practice{code, true};
  const std::optional<int> day = dayOfCode(code);
  if (day > today) return std::nullopt;
  if (day == today && !streak.has(today)) return first;
  if (isUnderWay(first) && (!day || day == today - 1)) return first;
  if (isUnderWay(practice)) return practice;
  return !day || (find(first) != nullptr && !isUnderWay(first)) ? first : practice;
}

Contest SideGames::resume(const Content& content, const ChallengeEntry& entry) const {
  const Attempt* attempt = find(entry);
  return Contest::resumed(content, challengePlan(content, entry.code),
                          attempt != nullptr ? attempt->moves : Moves());
}

bool SideGames::isUnderWay(const ChallengeEntry& entry) const {
  const Attempt* attempt = find(entry);
  return attempt != nullptr && !attempt->isOver;
}

void SideGames::note(const ChallengeEntry& entry, const Contest& contest) {
  keep({entry, contest.moves(), contest.isOver()});
  if (const std::optional<int> day = entry.day(); day && contest.isOver()) streak.add({*day, *day});
}

void SideGames::merge(const SideGames& other) {
  for (const Attempt& theirs : other.attempts) {
    const Attempt* ours = find(theirs.entry);
    if (ours == nullptr ||
        (!ours->isOver && (theirs.isOver || theirs.moves.taken.size() > ours->moves.taken.size())))
      keep(theirs);
  }
  for (const Streak::Run& run : other.streak.runs) streak.add(run);
  streak.best = std::max(streak.best, other.streak.best);
  if (!exhibition) exhibition = other.exhibition;
  if (!sparring) sparring = other.sparring;
}

const SideGames::Attempt* SideGames::find(const ChallengeEntry& entry) const {
  const auto found = std::ranges::find(attempts, entry, &Attempt::entry);
  return found != attempts.end() ? &*found : nullptr;
}

void SideGames::keep(Attempt attempt) {
  std::erase_if(attempts, [&](const Attempt& each) { return each.entry == attempt.entry; });
  const auto isAlike = [counts = attempt.entry.day().has_value()](const Attempt& each) {
    return each.entry.day().has_value() == counts;
  };
  if (countIf(attempts, isAlike) >= maxAttempts) attempts.erase(std::ranges::find_if(attempts, isAlike));
  attempts.push_back(std::move(attempt));
}

}  // namespace srps
