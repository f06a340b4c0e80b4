#include "circuit/ringside/bout/playback.h"

#include <numeric>

#include "circuit/ringside/common/grips.h"

namespace srps::web::circuit {
namespace {

/// Each ring of a hand that strikes, whether or not it hits.
void addRings(std::vector<Spark>& sparks, BoutView bout, Seat seat, Side side) {
  const Knuckles idle = idleKnuckles(bout, seat, side, bout.corner(seat).signs[side]);
  for (int knuckle = 0; knuckle < knuckleCount; ++knuckle) {
    const std::optional<Ring>& ring = bout.hand(seat, side)[knuckle];
    if (!ring || idle[knuckle]) continue;
    const RingKind& kind = bout.content().rings[ring->kind];
    sparks.push_back({side, knuckle, &kind, kind.art});
  }
}

/// A blend comes after the later of its rings, and the pulled-back hand's hits come last.
Spark& sparkOf(std::vector<Spark>& sparks, BoutView bout, const Cause& cause) {
  const auto isThere = [&](const Spark& spark) {
    return spark.hand == cause.hand && spark.knuckle == cause.knuckle;
  };
  const auto ring = std::ranges::find_if(sparks, isThere);
  if (ring != sparks.end() && cause.partner == noKnuckle) return *ring;
  const std::string_view art =
      bout.content().rings[bout.hand(cause.seat, *cause.hand)[cause.knuckle]->kind].art;
  return *sparks.insert(ring == sparks.end() ? ring : ring + 1,
                        {*cause.hand, cause.knuckle, cause.ability, cause.partner == noKnuckle ? art : ""});
}

Volley volleyIn(const PlayedRound& round, Seat seat, bool strikes) {
  const BoutView bout = round.bout();
  Volley volley;
  const Side kept = round.report.keeps[seat].hand;
  if (strikes) addRings(volley.sparks, bout, seat, kept);
  if (strikes && bout.corner(seat).isJoined()) addRings(volley.sparks, bout, seat, other(kept));
  for (const Event& event : round.report.events) {
    if (event.kind != Primitive::Strike || event.cause.seat != seat ||
        event.fighter != bout.corner(event.to).front)
      continue;
    volley.total += event.working.total;
    volley.landed += event.amount + event.working.shielded + event.working.overkill;
    if (event.working.miss != Miss::Immune) volley.miss = event.working.miss;
    if (event.cause.knuckle == noKnuckle) {
      volley.bare += event.working.total;
      continue;
    }
    Spark& spark = sparkOf(volley.sparks, bout, event.cause);
    spark.amount += event.working.total;
    spark.isCrit = spark.isCrit || event.working.percents[Factor::Crit] > 100;
  }
  return volley;
}

}  // namespace

Beat beatOf(Stage stage) {
  if (stage == Stage::Guards) return Beat::Guards;
  if (stage == Stage::Strikes) return Beat::Impact;
  return stage == Stage::Falls ? Beat::Falls : Beat::Aftermath;
}

Playback::Playback(const PlayedRound& round) : round_(round) {
  int sparks = 0;
  for (const Seat seat : every<Seat>()) {
    volleys_[seat] = volleyIn(round, seat, outcomeFor(seat) != Outcome::Loss);
    sparks = std::max(sparks, sizeOf(volleys_[seat].sparks));
  }
  constexpr Per<Beat, int> usual{{480, 380, 0, 480, 520, 700}};
  for (const Event& event : round.report.events) lengths_[beatOf(event.stage)] = usual[beatOf(event.stage)];
  lengths_[Beat::Reveal] = usual[Beat::Reveal];
  if (round.report.keeps[Seat::Player].call != Call::Nobody) lengths_[Beat::Guards] = 2 * usual[Beat::Guards];
  if (revives()) lengths_[Beat::Falls] = 2 * usual[Beat::Falls];
  lengths_[Beat::Charge] = 260 + std::min(sparks, 5) * 130 + std::max(sparks - 5, 0) * 75;
}

Outcome Playback::outcomeFor(Seat seat) const {
  const auto signOf = [&](Seat each) {
    return round_.bout().corner(each).signs[round_.report.keeps[each].hand];
  };
  return outcomeOf(signOf(seat), signOf(other(seat)));
}

bool Playback::revives() const {
  return countIf(round_.report.events, [](const Event& event) {
           return event.kind == Primitive::Graveyard && event.deed == nullptr && event.to == Seat::Player;
         }) > 0;
}

int Playback::length() const { return std::accumulate(lengths_.values.begin(), lengths_.values.end(), 0); }

Cue Playback::cueAt(int elapsed) const {
  for (const Beat beat : every<Beat>()) {
    if (elapsed < lengths_[beat]) return {beat, elapsed * 100 / lengths_[beat]};
    elapsed -= lengths_[beat];
  }
  return {Beat::Falls, 100};
}

BoutState Playback::stateAt(Beat beat) const {
  BoutState state = round_.state;
  const Condition* conditions = round_.bout().content().conditions.data();
  for (const Event& event : round_.report.events) {
    if (beatOf(event.stage) > beat || event.stage == Stage::Falls) break;
    state.corners[event.to].crew[event.fighter] = event.after;
    if (event.condition != nullptr)
      state.corners[event.to].footing.conditions[event.condition - conditions].amount = event.amount;
  }
  return state;
}

}  // namespace srps::web::circuit
