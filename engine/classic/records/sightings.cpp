#include "classic/records/sightings.h"

#include "core/visit.h"

namespace srps {
namespace {

/// What moved the odds of that seat's attempt, if it moved them the rival's way.
std::optional<EffectId> rivalsModifier(const std::optional<Odds>& odds, Seat attempting) {
  if (!odds || (odds->value < odds->base) != (attempting == playerSeat)) return std::nullopt;
  return odds->modifier;
}

using Named = std::array<std::optional<EffectId>, 2>;

Named rivalsEffectsIn(const MatchEvent& event) {
  return visitWith(
      event.what, [](const EffectUsed& use) { return use.seat == rivalSeat ? Named{use.effect} : Named(); },
      [&](const EffectFired& fired) {
        return Named{fired.seat == rivalSeat ? event.cause : std::nullopt,
                     rivalsModifier(fired.odds, fired.seat)};
      },
      [&](const Countered& countered) {
        return Named{countered.seat == rivalSeat ? countered.attempt : event.cause};
      },
      [&](const CameToNothing& letdown) {
        // Two conversions that meet are told as one event, and either may be a passive.
        if (letdown.seat == rivalSeat) return Named{event.cause};
        const bool metTheirs = letdown.why == Letdown::Cancelled ||
                               (letdown.why == Letdown::Outranked && event.audience == Audience::Both);
        return metTheirs ? Named{letdown.because} : Named();
      },
      [](const StrategyRead& read) { return Named{rivalsModifier(read.confidence, read.seat)}; },
      [](const auto&) { return Named(); });
}

}  // namespace

MatchLog visibleIn(const MatchLog& log) {
  MatchLog seen = log;
  std::erase_if(seen, [](const MatchEvent& event) { return !event.isVisibleTo(playerSeat); });
  return seen;
}

SkillSet skillsWitnessed(const Content& content, const MatchLog& log) {
  SkillSet skills;
  SkillSet stolen;  // the player's own, which may now fire for the rival
  for (const MatchEvent& event : log) {
    if (!event.isVisibleTo(playerSeat)) continue;
    if (event.as<RoundBegan>() != nullptr) stolen = {};
    if (const auto* countered = event.as<Countered>(); countered != nullptr && countered->seat == playerSeat)
      stolen.add(countered->attempt);
    for (const std::optional<EffectId> effect : rivalsEffectsIn(event)) {
      if (effect && content[*effect].isSkill() &&
          (!stolen.has(*effect) ||
           (event.as<EffectFired>() == nullptr && event.as<CameToNothing>() == nullptr)))
        skills.add(*effect);
    }
  }
  return skills;
}

bool isFalseRead(const MatchLog& log, std::size_t index) {
  if (index == 0 || log[index].as<StrategyRead>() == nullptr) return false;
  return log[index - 1].as<EffectFired>() != nullptr && log[index - 1].audience == Audience::Nobody;
}

}  // namespace srps
