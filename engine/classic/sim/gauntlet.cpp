#include "classic/sim/gauntlet.h"

#include <stdexcept>

#include "classic/kit/items.h"
#include "classic/npc/npc.h"
#include "classic/npc/offstage.h"
#include "core/text.h"

namespace srps {
namespace {

/// One season of a gauntlet.
class Run {
 public:
  Run(const Content& content, const Content& rules, const GauntletPlan& plan, std::uint64_t seed)
      : content_(content),
        plan_(plan),
        streams_(seed),
        player_(makePlayer(plan.bot, rules, streams_.next())) {
    RandomStream dice = streams_.split();
    kit_ = {plan.skills, dealLoadout({content, plan.skills, SeatKind::Player}, dice)};
  }

  double play() {
    for (int tier = plan_.rivals.empty() ? 1 : content_.topTier(); tier <= content_.topTier(); ++tier) {
      tournamentThrows_ = {};
      const int fieldSize = content_.tournament(tier).fieldSize;
      for (int left = fieldSize; left > 1; left /= 2)
        playMatch(plan_.level.value_or(tier), tier, left, left == fieldSize);
      stopRunning(content_, kit_, Scope::Tournament);
    }
    return static_cast<double>(tally_.matchesWon) / tally_.matches();
  }

 private:
  int season() const {
    return plan_.rivals.empty() ? (content_.seasons() + 1) / 2 : content_.seasons() * 4 / 5;
  }

  std::size_t drawRival(int level, Dice& dice) const {
    if (!plan_.rivals.empty()) return dice.pickFrom(plan_.rivals);
    std::vector<std::size_t> places;
    for (std::size_t place = 0; place < content_.roster.size(); ++place) {
      if (content_.roster[place].level == level) places.push_back(place);
    }
    return dice.pickFrom(places);
  }

  Contender contenderOf(const Rival& rival, Dice& dice) const {
    const NpcRules& npcs = content_.npcs;
    SkillSet skills;
    growBuild(content_, rival, skills, allowanceOf(content_, rival, season()), dice);
    Contender contender{SeatKind::Npc,     freshKit(content_, rival, skills, dice),
                        rival.playbook,    {},
                        tournamentThrows_, history_};
    tallyThrows(content_, rival, npcs.throwsAtSeasonStart, contender.seasonThrows, dice);
    return contender;
  }

  void playMatch(int level, int tier, int playersLeft, bool opensTournament) {
    RandomStream dice = streams_.split();
    RandomStream dropDice = streams_.split();
    const std::size_t place = drawRival(level, dice);
    const Rival& rival = content_.roster[place];
    if (plan_.gift && !contains(kit_.items, *plan_.gift) && !isRedundant(content_, kit_, *plan_.gift) &&
        findRunning(kit_, *plan_.gift) == nullptr) {
      kit_.items.push_back(*plan_.gift);
    }
    player_->meet({static_cast<CompetitorId>(place), treesOf(rival), rival.startingElo, season(),
                   std::max(tier, level), opensTournament, kit_.skills, rival.champion.has_value()});

    MatchState state;
    MatchLog log;
    const Table table{content_, state, dice, dropDice, &log};
    startMatch(table, formatOf(content_.match, playersLeft),
               {{Contender{SeatKind::Player, kit_, {}, tally_.throws.thrown}, contenderOf(rival, dice)}});
    while (const std::optional<Seat> actor = actorOf(state)) {
      if (actor == rivalSeat) {
        playNpcTurn(table, rivalSeat, temperamentOf(rival));
      } else if (const Verdict refused = apply(
                     table, playerSeat, player_->chooseMove(viewOf(content_, state, log, playerSeat)))) {
        throw std::logic_error(concat("the bot was refused: ", refused->reason.pattern));
      }
    }
    player_->review(viewOf(content_, state, log, playerSeat));
    record(state.seats[playerSeat], roundsOf(log, playerSeat));
  }

  void record(const SeatState& own, const std::vector<RoundSummary>& rounds) {
    kit_ = own.kit;
    closeMatch(content_, kit_);
    ThrowStats throws;
    throws.add(rounds);
    tournamentThrows_ = tournamentThrows_ + throws.thrown;
    tally_.throws.add(rounds);
    addExchanges(history_, rounds);
    ++(own.lastOutcome == Outcome::Win ? tally_.matchesWon : tally_.matchesLost);
  }

  const Content& content_;
  const GauntletPlan& plan_;
  RandomStream streams_;
  std::unique_ptr<Player> player_;
  Kit kit_;
  Tally tally_;
  ThrowCounts tournamentThrows_;
  std::vector<Exchange> history_;
};

}  // namespace

std::vector<double> runGauntlet(const Content& content, const GauntletPlan& plan) {
  const Content rules = publicRulesOf(content);
  RandomStream streams(plan.seed);
  std::vector<double> shares(plan.seasons);
  for (double& share : shares) share = Run(content, rules, plan, streams.next()).play();
  return shares;
}

}  // namespace srps
