#include "classic/side_games/contest.h"

#include "classic/match/loot.h"
#include "classic/npc/npc.h"
#include "classic/npc/offstage.h"
#include "core/checksum.h"

namespace srps {
namespace {

class NoDrops final : public Dice {
 public:
  int below(int) override { return 0; }
  bool passes(Chance) override { return false; }
};

Contender firstSeasonSelf(const Content& content, const Rival& rival, Dice& dice) {
  SkillSet skills;
  growBuild(content, rival, skills, allowanceOf(content, rival), dice);
  Contender contender{SeatKind::Npc, freshKit(content, rival, skills, dice), rival.playbook};
  tallyThrows(content, rival, content.npcs.throwsAtSeasonStart, contender.seasonThrows, dice);
  return contender;
}

}  // namespace

Contest::Contest(const Content& content, ContestPlan plan)
    : content_(&content), plan_(std::move(plan)), kit_(plan_.kit), seeds_(plan_.seed) {}

bool Contest::isOver() const {
  return results_.size() == plan_.fixtures.size() || (!results_.empty() && !results_.back().won);
}

void Contest::beginMatch() {
  if (isPlaying() || isOver()) return;
  const MatchFormat format = plan_.fixtures[begun_++].format;
  stream_ = seeds_.split();
  dropStream_ = seeds_.split();
  Per<Seat, Contender> contenders;
  contenders[Seat::A] = {SeatKind::Player, kit_, {}, thrown_.thrown};
  contenders[Seat::B] = firstSeasonSelf(*content_, opponent(), dropStream_);
  if (plan_.isBareHanded) contenders[Seat::B].kit = {};
  contenders[Seat::B].opposingThrowsEarlier = thrown_.thrown;
  log_.clear();
  startMatch(table(), format, contenders);
  letRivalAct();
}

std::vector<MatchAction> Contest::legalActions() const {
  return isPlaying() ? srps::legalActions(*content_, state_, Seat::A) : std::vector<MatchAction>();
}

Verdict Contest::apply(const MatchAction& action) {
  if (!isPlaying()) return Refusal{msg("No match is being played.")};
  const std::vector<MatchAction> legal = legalActions();
  if (const Verdict refused = srps::apply(table(), Seat::A, action)) return refused;
  moves_.push_back(static_cast<int>(std::ranges::find(legal, action) - legal.begin()));
  letRivalAct();
  return {};
}

Contest Contest::resumed(const Content& content, const ContestPlan& plan, const Moves& moves) {
  Contest contest(content, plan);
  contest.repeat(moves.taken);
  return !moves.fingerprint || contest.fingerprint() == moves.fingerprint ? contest : Contest(content, plan);
}

void Contest::repeat(std::span<const int> moves) {
  for (const int move : moves) {
    beginMatch();
    const std::vector<MatchAction> legal = legalActions();
    if (move >= sizeOf(legal)) return;
    apply(legal[move]);
  }
}

int Contest::fingerprint() const {
  Checksum sum;
  const auto addRounds = [&](const std::vector<RoundSummary>& rounds) {
    for (const RoundSummary& round : rounds) {
      sum.add(static_cast<int>(round.own));
      sum.add(static_cast<int>(round.opposing));
      sum.add(static_cast<int>(round.outcome));
    }
  };
  sum.add(sizeOf(moves_));
  for (const Fixture& fixture : plan_.fixtures) sum.add(fixture.opponent);
  for (const ContestResult& result : results_) addRounds(result.rounds);
  if (isPlaying()) addRounds(roundsOf(log_, Seat::A));
  return static_cast<int>(sum.value() % 999'983);
}

Table Contest::table() {
  static NoDrops noDrops;
  return {*content_, state_, stream_, plan_.isBareHanded ? static_cast<Dice&>(noDrops) : dropStream_, &log_};
}

void Contest::letRivalAct() {
  playNpcTurns(table(), Seat::B, temperamentOf(opponent()));
  const bool won = state_.seats[Seat::A].lastOutcome == Outcome::Win;
  if (state_.phase == MatchPhase::Over && (!won || begun_ == sizeOf(plan_.fixtures)))
    forgoLoot(table(), Seat::A);
  if (actorOf(state_)) return;
  results_.push_back({won, state_.score, state_.format, roundsOf(log_, Seat::A)});
  thrown_.add(results_.back().rounds);
  kit_ = state_.seats[Seat::A].kit;
  closeMatch(*content_, kit_);
}

}  // namespace srps
