#include <utility>

#include "circuit/bout/bout.h"
#include "circuit/run/gems.h"
#include "circuit/run/loot.h"
#include "circuit/run/run.h"

namespace srps::circuit {

void Run::startBout() {
  lineUp();
  Baggage baggage{view_.holdings.life, view_.graveyard(), {}, view_.ledger.counts[Count::Revivals] > 0};
  std::ranges::copy(view_.crew, baggage.allies.begin());
  view_.ledger.taken.clear();
  view_.lifeBefore = view_.holdings.life;
  view_.bout = circuit::startBout(*lineup_, baggage, secrets_.rolls, nullptr);
  beginRound();
}

void Run::lineUp() { lineup_ = std::make_shared<const Lineup>(sight().lineup()); }

void Run::beginRound() {
  if (view_.bout.isOver()) {
    endBout();
    return;
  }
  view_.phase = Phase::Show;
  secrets_.foeSigns = chooseSigns(bout(), secrets_.foes);
  view_.tell = tellOf(bout(), secrets_.foeSigns);
  if (view_.bouts < content_->tuning.steps[view_.terms.step].dealtBouts)
    show(secrets_.foes.pickFrom(legalSigns(bout(), Seat::Player)));
}

void Run::show(Signs signs) {
  showSigns(view_.bout, {{signs, std::exchange(secrets_.foeSigns, {})}});
  view_.tell = {};
  view_.phase = Phase::GutCheck;
}

void Run::keep(Keep keep, RoundReport* report) {
  RoundReport played{{{keep, chooseKeep(bout(), secrets_.foes)}}, {}};
  played.events.reserve(32);
  const BoutState before = view_.bout;
  resolveRound(*lineup_, view_.bout, played.keeps, secrets_.rolls, &played.events);
  noteRound({*lineup_, before}, played);
  if (report != nullptr) *report = std::move(played);
  beginRound();
}

void Run::noteRound(BoutView before, const RoundReport& report) {
  const Corner& was = before.corner(Seat::Player);
  const Corner& now = view_.bout.corners[Seat::Player];
  const Keep keep = report.keeps[Seat::Player];
  const Throw sign = was.signs[keep.hand];
  const bool isWon = now.wins > was.wins;
  ++view_.rounds;
  view_.holdings.life = now.fighter().life;
  for (int index = 0; index < sizeOf(view_.crew); ++index)
    view_.crew[index] = {now.allies[index], view_.crew[index].mate};
  if (isWon && now.wins <= content_->tuning.round.paidWins && before.lineup.features[Feature::Paths])
    ++view_.mastery[sign].wins;

  Ledger& ledger = view_.ledger;
  ledger.noteRound(report.events);
  if (sign == before.corner(Seat::Foe).signs[report.keeps[Seat::Foe].hand]) ledger.add(Count::Clashes);
  if (keep.call != Call::Nobody) ledger.add(Count::Calls);
  if (keep.call == Call::Both) ledger.add(Count::Combos);
  if (isWon && was.isJoined()) ledger.add(Count::Hearts);
  if (now.hasRevived && !was.hasRevived) ledger.add(Count::Revivals);
}

/// If both sides fell, the player is left on 1.
void Run::endBout() {
  const BoutState ended = std::exchange(view_.bout, {});
  lineup_.reset();
  int& life = view_.holdings.life;
  if (!ended.corners[Seat::Foe].isBeaten()) {
    life = 0;
    view_.lostToFront = ended.corners[Seat::Foe].front;
    view_.phase = Phase::Lost;
    return;
  }
  life = std::max(ended.corners[Seat::Player].fighter().life, 1);
  if (life * 4 <= sight().fullLife()) view_.ledger.add(Count::CloseCalls);
  if (life >= view_.lifeBefore) view_.ledger.add(Count::Flawless);
  view_.phase = Phase::Won;
  ++view_.bouts;
  for (const int foe : view_.stop().foes) {
    view_.beaten.push_back(foe);
    react(Primitive::Graveyard);
  }
  if (view_.stop().next.empty() && view_.portals.empty()) return;
  view_.offer.loot = drawDrops(sight(), secrets_.loot);
  addGems(view_.offer.loot, Gem::White, ended.corners[Seat::Player].gems);
  for (const Gem gem : every<Gem>()) gain(gem, view_.offer.loot[gem]);
  if (view_.stop().kind == StopKind::Elite) view_.offer.relics = drawRelics(sight(), secrets_.loot);
  offerDraft(ended.corners[Seat::Player].draws);
}

}  // namespace srps::circuit
