#include "classic/save/match_codec.h"

#include "classic/content/common_codecs.h"
#include "classic/save/kit_codec.h"
#include "classic/save/packed_log.h"

namespace srps::codec {
namespace {

/// Two letters for each exchange, the person's and the opponent's, in lower case if it opens a match.
void oracle(Archive& archive, Oracle& value) {
  constexpr std::string_view letters = "RPSrps";
  std::string text;
  for (const Exchange& exchange : value.history()) {
    for (const Throw sign : {exchange.person, exchange.opponent})
      text += letters[static_cast<std::size_t>(sign) + (exchange.opensMatch ? 3 : 0)];
  }
  archive.string(text);
  if (!archive.isReading()) return;
  if (text.size() % 2 != 0 || text.find_first_not_of(letters) != std::string::npos)
    archive.fail(msg("is not a history of throws"));
  std::vector<Exchange> history;
  for (std::size_t at = 0; at < text.size(); at += 2) {
    const std::size_t person = letters.find(text[at]);
    history.push_back(
        {every<Throw>()[person % 3], every<Throw>()[letters.find(text[at + 1]) % 3], person >= 3});
  }
  value = Oracle(history);
}

void strategyMemory(Archive& archive, StrategyMemory& memory) {
  archive.field("seen", memory.seen, throwCounts);
  archive.field("seenEarlier", memory.seenEarlier, throwCounts);
  archive.field("recent", memory.recent, arrayOf(name));
  archive.field("throwsMade", memory.throwsMade, count);
  archive.field("winningThrow", memory.winningThrow, orNull(name));
  archive.field("chosenThrow", memory.chosenThrow, orNull(name));
  archive.field("tilted", memory.tilted, flag);
  archive.field("switched", memory.switched, flag);
  archive.sparseField("wiped", memory.wiped, flag);
  archive.sparseField("roundsBeforeWipe", memory.roundsBeforeWipe, count);
  archive.sparseField("leadAtWipe", memory.leadAtWipe, Between{-9, 9});
  archive.sparseField("blindThrows", memory.blindThrows, count);
  archive.sparseField("oracle", memory.oracle, orNull(oracle));
  if (archive.isReading() && memory.oracle && totalOf(memory.seen) == 0) memory.oracle->beginMatch();
}

void hint(Archive& archive, Hint& value) {
  archive.field("kind", value.kind, name);
  archive.field("throw", value.sign, name);
}

}  // namespace

void stream(Archive& archive, RandomStream& value) {
  std::uint64_t state = value.state();
  word(archive, state);
  value = RandomStream(state);
}

void score(Archive& archive, Score& value) { arrayOf(Between{0, 9})(archive, value.values); }

void throwCounts(Archive& archive, ThrowCounts& counts) {
  arrayOf(Between{0, 1'000'000})(archive, counts.values);
}

void MatchCodec::operator()(Archive& archive, LiveMatch& match) const {
  MatchState& state = match.state;
  archive.field("winsNeeded", state.format.winsNeeded, Between{1, 9});
  archive.field("playersLeft", state.format.playersLeft, Between{2, 64});
  archive.field("round", state.round, count);
  archive.field("phase", state.phase, name);
  archive.field("turn", state.turn, name);
  archive.field("score", state.score, score);
  archive.field("straightTies", state.straightTies, count);
  archive.sparseField("awaitsAnswer", state.awaitsAnswer, flag);
  archive.sparseField("isReplay", state.isReplay, flag);
  archive.sparseField("suspended", state.suspended, flag);
  archive.field("seats", state.seats, forEachName(*this));
  archive.field("stream", match.stream, stream);
  archive.field("dropStream", match.dropStream, stream);
  archive.field("events", match.log, PackedLog{content});
}

void MatchCodec::operator()(Archive& archive, SeatState& seat) const {
  archive.field("kind", seat.kind, name);
  KitCodec{content}(archive, seat.kit);
  playbookKeys(archive, seat.playbook);
  archive.field("seasonThrows", seat.seasonThrows, throwCounts);
  archive.field("memory", seat.memory, strategyMemory);
  archive.field("stance", seat.thisRound, *this);
  archive.sparseField("offers", seat.loot.offers, listOf(*this));
  archive.sparseField("overflow", seat.loot.overflow, listOf(powerupIn(content), 0, 1000));
  archive.sparseField("winStreak", seat.winStreak, count);
  archive.sparseField("lossStreak", seat.lossStreak, count);
  archive.field("lastOutcome", seat.lastOutcome, name);
  archive.sparseField("hasRead", seat.hasRead, flag);
  archive.sparseField("coinsCalled", seat.coinsCalled, count);
  archive.sparseField("hasRestarted", seat.hasRestarted, flag);
  archive.sparseField("witnessed", seat.witnessed, KitCodec{content});
  archive.sparseField("deceptions", seat.deceptions, listOf(*this));
}

void MatchCodec::operator()(Archive& archive, SeatRound& thisRound) const {
  archive.sparseField("pick", thisRound.pick, orNull(name));
  archive.sparseField("firstPick", thisRound.firstPick, orNull(name));
  archive.sparseField("secondThrow", thisRound.secondThrow, orNull(name));
  archive.sparseField("scrambledBy", thisRound.scrambledBy, orNull(idIn(content.effects)));
  archive.sparseField("locked", thisRound.locked, flag);
  archive.sparseField("mayChange", thisRound.mayChange, flag);
  archive.sparseField("exposed", thisRound.exposed, flag);
  archive.sparseField("active", thisRound.active, orNull(skillIn(content)));
  archive.sparseField("armed", thisRound.armed, flag);
  archive.sparseField("stolen", thisRound.stolen, orNull(skillIn(content)));
  archive.sparseField("itemsUsed", thisRound.itemsUsed, count);
  archive.sparseField("delay", thisRound.delay, count);
  archive.sparseField("hint", thisRound.hint, orNull(hint));
  archive.sparseField("read", thisRound.read, orNull(name));
  archive.sparseField("insight", thisRound.insight, orNull(*this));
  archive.sparseField("predicted", thisRound.predicted, orNull(name));
}

void MatchCodec::operator()(Archive& archive, Insight& insight) const {
  archive.field("source", insight.source, skillIn(content));
  archive.field("basisPoints", insight.chance.basisPoints, count);
}

void MatchCodec::operator()(Archive& archive, Loot::Offer& offer) const {
  archive.field("options", offer.options, listOf(powerupIn(content), 2, 9));
  archive.field("cause", offer.cause, orNull(idIn(content.effects)));
}

void MatchCodec::operator()(Archive& archive, Deception& deception) const {
  archive.field("round", deception.round, count);
  archive.field("attempt", deception.attempt, idIn(content.effects));
  archive.field("counter", deception.counter, skillIn(content));
}

}  // namespace srps::codec
