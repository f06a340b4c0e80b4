#include "classic/records/debrief.h"

#include "classic/match/hooks.h"
#include "classic/match/summary.h"
#include "text/throws.h"

namespace srps {
namespace {

using Rounds = std::vector<RoundSummary>;

/// The best of what was held going into the last throw and is held still.
const Effect* bestUnusedItem(const Content& content, const MatchView& match) {
  std::vector<EffectId> unused(match.items.size());
  std::ranges::transform(match.items, unused.begin(), &Usable::effect);
  for (const MatchEvent& event : latestRoundOf(match.events)) {
    const auto* moved = event.as<ItemMoved>();
    const auto copy =
        moved != nullptr && moved->gained ? std::ranges::find(unused, moved->item) : unused.end();
    if (copy != unused.end()) unused.erase(copy);
  }
  if (unused.empty()) return nullptr;
  const auto worth = [&](EffectId id) {
    return std::pair(content[id].hooks->role == Role::ForcesWin, content[id].tier);
  };
  return &content[std::ranges::max(unused, {}, worth)];
}

const Effect* unusedSkill(const Content& content, const MatchView& match) {
  for (const Usable& skill : match.skills) {
    const auto isItsUse = [&](const MatchEvent& event) {
      const auto* use = event.as<EffectUsed>();
      return use != nullptr && *use == EffectUsed{match.seat, skill.effect};
    };
    // Counters and skills with a condition may never have had their chance.
    const Effect& effect = content[skill.effect];
    const bool isAlwaysOpen = !effect.blocks && !effect.turns && effect.hooks->refusal == nullptr;
    if (isAlwaysOpen && skill.wait == 0 && std::ranges::none_of(match.events, isItsUse)) return &effect;
  }
  return nullptr;
}

/// A round that was lost to the very throw that a tell had shown, with a throw of the seat's own choosing.
Message ignoredTell(const MatchView& match) {
  const Rounds rounds = roundsOf(match.events, match.seat);
  std::size_t settled = 0;
  Hint seen{HintKind::Withdrawn};
  bool hadFreeHand = true;
  for (const MatchEvent& event : match.events) {
    if (const auto* given = event.as<HintGiven>();
        given != nullptr && (given->hint.kind == HintKind::Withdrawn || given->hint.kind >= HintKind::Tell))
      seen = given->hint;
    if (event.as<ThrowPicked>() != nullptr && event.cause) hadFreeHand = false;
    if (event.as<RoundBegan>() != nullptr) {
      seen = {HintKind::Withdrawn};
      hadFreeHand = true;
    }
    if (event.as<RoundSettled>() == nullptr) continue;
    const RoundSummary& round = rounds[settled++];
    if (hadFreeHand && seen.kind >= HintKind::Tell && seen.sign == round.opposing && !round.forShow &&
        !round.erased && round.outcome == Outcome::Loss && round.own != counterTo(seen.sign))
      return msg("You saw their {seen} coming in round {round}, and could have switched to {answer}.",
                 {{"seen", throwName(seen.sign)},
                  {"round", round.round},
                  {"answer", throwName(counterTo(seen.sign))}});
  }
  return {};
}

/// Too often to shrug off: three times or more, and three times in four.
bool isTelling(int hits, int chances) { return hits >= 3 && hits * 4 >= chances * 3; }

Message rivalsPattern(const Rounds& rounds) {
  const int total = sizeOf(rounds);
  for (const Throw sign : every<Throw>()) {
    const auto hits = static_cast<int>(std::ranges::count(rounds, sign, &RoundSummary::opposing));
    if (isTelling(hits, total))
      return msg("They threw {throw} {count} times out of {total}, so next time try {answer}.",
                 {{"throw", throwName(sign)},
                  {"count", hits},
                  {"total", total},
                  {"answer", throwName(counterTo(sign))}});
  }
  int copied = 0;
  int countered = 0;
  int cycled = 0;
  for (int index = 1; index < total; ++index) {
    const RoundSummary& before = rounds[index - 1];
    copied += rounds[index].opposing == before.own ? 1 : 0;
    countered += rounds[index].opposing == counterTo(before.own) ? 1 : 0;
    cycled += rounds[index].opposing == counterTo(before.opposing) ? 1 : 0;
  }
  const std::array<std::pair<int, Phrase>, 3> patterns{{
      {copied, msg("They copied your last throw {count} times out of {total}, so try what beats it.")},
      {countered,
       msg("They threw what beats your last throw {count} times out of {total}, so try what it beats.")},
      {cycled, msg("They took the next step of Rock, Paper, Scissors {count} times out of {total}, so get a "
                   "step ahead.")},
  }};
  const auto& [hits, sentence] = *std::ranges::max_element(patterns, {}, &std::pair<int, Phrase>::first);
  return isTelling(hits, total - 1) ? Message(sentence).with({{"count", hits}, {"total", total - 1}})
                                    : Message();
}

Message ownHabit(const Rounds& rounds) {
  for (const Throw sign : every<Throw>()) {
    const auto hits = static_cast<int>(std::ranges::count(rounds, sign, &RoundSummary::own));
    if (isTelling(hits, sizeOf(rounds)))
      return msg("You threw {throw} {count} times out of {total}, and a habit like that can be read.",
                 {{"throw", throwName(sign)}, {"count", hits}, {"total", rounds.size()}});
  }
  return {};
}

}  // namespace

Message debriefOf(const Content& content, const MatchView& match) {
  Rounds rounds = roundsOf(match.events, match.seat);
  std::erase_if(rounds, [](const RoundSummary& round) { return round.forShow || round.erased; });
  const Effect* item = bestUnusedItem(content, match);
  if (item != nullptr && item->hooks->role == Role::ForcesWin)
    return msg("You were still holding {item}, which takes a round whatever they throw.",
               {{"item", item->name}});
  for (const Message& lesson : {ignoredTell(match), rivalsPattern(rounds), ownHabit(rounds)}) {
    if (!lesson.empty()) return lesson;
  }
  if (const Effect* skill = unusedSkill(content, match))
    return msg("You never used {skill}, and it is no good to us on the shelf.", {{"skill", skill->name}});
  if (item != nullptr)
    return msg("You finished with {item} unused, and items are for spending.", {{"item", item->name}});
  return msg("No habit stood out, theirs or yours, so against a rival like that lean on skills and items.");
}

}  // namespace srps
