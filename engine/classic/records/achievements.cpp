#include "classic/records/achievements.h"

#include <bitset>

#include "classic/match/hooks.h"
#include "classic/records/sightings.h"
#include "core/visit.h"

namespace srps {
namespace {

/// What happened over some matches.
struct Evidence {
  Per<Fact, int> facts;
  std::bitset<Content::maxEffects> effects;  ///< the player's that were used or worked

  void add(const Evidence& other) {
    for (const Fact fact : every<Fact>()) {
      if (fact < Fact::Won) facts[fact] += other.facts[fact];
    }
    effects |= other.effects;
  }
};

void countEvent(const Content& content, const MatchEvent& event, Evidence& evidence) {
  Per<Fact, int>& facts = evidence.facts;
  const auto countIfSo = [&](Fact fact, bool isSo) { facts[fact] += isSo ? 1 : 0; };
  visitWith(
      event.what,
      [&](const RoundSettled& settled) {
        if (settled.erased) return;
        ++facts[std::array{Fact::RoundsLost, Fact::Ties,
                           Fact::RoundsWon}[static_cast<int>(outcomeFor(playerSeat, settled.winner))]];
        facts[Fact::Deficit] =
            std::max(facts[Fact::Deficit], settled.score[rivalSeat] - settled.score[playerSeat]);
      },
      [&](const EffectUsed& use) {
        if (use.seat != playerSeat) return;
        ++facts[content[use.effect].isSkill() ? Fact::SkillsUsed : Fact::ItemsUsed];
        countIfSo(Fact::LegendariesUsed, content[use.effect].tier == Tier::Legendary);
        if (!content[use.effect].isSkill()) evidence.effects.set(indexOf(use.effect));
      },
      [&](const EffectFired& fired) {
        if (fired.seat != playerSeat || !event.cause || fired.result == Result::Refunded) return;
        const bool worked = fired.result == Result::Worked;
        const Role role = content[*event.cause].hooks->role;
        countIfSo(worked ? Fact::GamblesWon : Fact::GamblesLost, role == Role::Gambles);
        countIfSo(Fact::TiesBroken, worked && role == Role::BreaksTies);
        if (worked) evidence.effects.set(indexOf(*event.cause));
      },
      [&](const Countered& countered) {
        ++facts[countered.seat == playerSeat ? Fact::TimesCountered : Fact::Counters];
        if (countered.seat == rivalSeat && event.cause) evidence.effects.set(indexOf(*event.cause));
      },
      [&](const StrategyRead&) { ++facts[Fact::Reads]; },
      [&](const ItemMoved& moved) { countIfSo(Fact::ItemsFound, moved.gained); }, [](const auto&) {});
}

Evidence evidenceIn(const Content& content, const MatchRecord& match) {
  Evidence evidence;
  for (std::size_t index = 0; index < match.events.size(); ++index) {
    if (!match.events[index].isVisibleTo(playerSeat)) continue;
    countEvent(content, match.events[index], evidence);
    if (isFalseRead(match.events, index)) ++evidence.facts[Fact::FalseReads];
  }
  ThrowStats throws;
  throws.add(roundsOf(match.events, playerSeat));
  evidence.facts[Fact::KindsThrown] = countIf(throws.thrown.values, [](int times) { return times > 0; });
  evidence.facts[Fact::EloGained] = std::max(match.elo.change(), 0);
  return evidence;
}

/// Goes through a career's records, and notes each achievement whose conditions hold on some occasion.
class Jury {
 public:
  Jury(const Content& content, const Career& career)
      : content_(content), career_(career), isEarned_(content.achievements.size()) {}

  std::vector<std::string> verdicts() {
    judgeMatches();
    for (const TournamentResult& result : career_.honours.tournaments) {
      judge(Occasion::Tournament, summed(result.season, result.tier),
            {{Fact::Won, result.place == 1},
             {Fact::Season, result.season},
             {Fact::Tier, result.tier},
             {Fact::PlayersLeft, result.place}});
    }
    judgeSeasons();
    std::vector<std::string> ids;
    for (std::size_t index = 0; index < isEarned_.size(); ++index) {
      if (isEarned_[index]) ids.push_back(content_.achievements[index].id);
    }
    return ids;
  }

 private:
  void judgeMatches() {
    std::vector<int> lossesTo(content_.roster.size());
    for (const MatchRecord& match : career_.stats.matches) {
      Evidence& evidence = matches_.emplace_back(evidenceIn(content_, match));
      evidence.facts[Fact::EarlierLosses] = lossesTo[rosterIndex(match.opponent)];
      if (!match.won) ++lossesTo[rosterIndex(match.opponent)];
      judge(Occasion::Match, evidence,
            {{Fact::Won, match.won},
             {Fact::Season, match.season},
             {Fact::Tier, match.tier},
             {Fact::PlayersLeft, match.playersLeft}});
    }
  }

  void judgeSeasons() {
    const Honours& honours = career_.honours;
    int season = 0;
    int worldTitles = 0;
    for (const SeasonResult& result : honours.seasons) {
      const int titles = countIf(result.champions, [](CompetitorId id) { return id == playerId; });
      const bool isChampion = result.champions.back() == playerId;
      worldTitles += isChampion ? 1 : 0;
      ++season;
      judge(Occasion::Season, summed(season, 0),
            {{Fact::Won, isChampion},
             {Fact::Season, season},
             {Fact::Titles, titles},
             {Fact::Rank, result.rank}});
    }
    if (career_.progress.phase != CareerPhase::Finished) return;
    judge(Occasion::Career, summed(0, 0),
          {{Fact::Won, honours.inducted},
           {Fact::Titles, worldTitles},
           {Fact::Rank, honours.seasons.back().hallRank}});
  }

  /// Over the matches of that season and tier; 0 is any.
  Evidence summed(int season, int tier) const {
    Evidence sum;
    for (std::size_t index = 0; index < matches_.size(); ++index) {
      const MatchRecord& match = career_.stats.matches[index];
      if ((season == 0 || match.season == season) && (tier == 0 || match.tier == tier))
        sum.add(matches_[index]);
    }
    return sum;
  }

  void judge(Occasion occasion, Evidence evidence, std::initializer_list<std::pair<Fact, int>> ownFacts) {
    for (const auto& [fact, value] : ownFacts) evidence.facts[fact] = value;
    evidence.facts[Fact::Difficulty] = static_cast<int>(career_.identity.difficulty);
    const auto holds = [&](const Condition& condition) {
      return evidence.facts[condition.fact] >= condition.least &&
             evidence.facts[condition.fact] <= condition.most;
    };
    for (std::size_t index = 0; index < isEarned_.size(); ++index) {
      const Achievement& each = content_.achievements[index];
      if (each.occasion == occasion && std::ranges::all_of(each.conditions, holds) &&
          (!each.with || evidence.effects[indexOf(*each.with)]))
        isEarned_[index] = true;
    }
  }

  const Content& content_;
  const Career& career_;
  std::vector<Evidence> matches_;
  std::vector<bool> isEarned_;
};

}  // namespace

std::vector<std::string> achievementsEarnedIn(const Content& content, const Career& career) {
  if (!career.identity.rulePack.empty()) return {};
  return Jury(content, career).verdicts();
}

}  // namespace srps
