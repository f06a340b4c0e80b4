#include "circuit/run/run.h"

#include <utility>

#include "circuit/bout/bout.h"
#include "circuit/run/gems.h"
#include "circuit/run/world.h"

namespace srps::circuit {
namespace {

int lifeOf(const Corner& corner) {
  int life = 0;
  for (const Fighter& fighter : corner.crew) life += fighter.life;
  return life;
}

}  // namespace

Run::Run(const Content& content, const RunSetup& setup) : content_(&content) {
  RandomStream seeds(setup.seed);
  id_ = seeds.next();
  secrets_ = {{}, seeds.split(), seeds.split(), seeds.split(), seeds.split()};
  view_.school = setup.school;
  view_.step = setup.step;
  view_.knowsEsoterics = setup.knowsEsoterics;
  view_.holdings.life = content.tuning.life;
  view_.holdings.jewellery.hands =
      handsOf(content, content.schools[setup.school].rings, 1, featuresOf(content, view_));
  enterWorld(drawFirstWorld(content, secrets_.world), false);
  arriveAt(0);
}

Verdict Run::apply(const Action& action, RoundReport* report) {
  if (const Verdict refused = check(action)) return refused;
  actionsTaken_ = std::min(actionsTaken_ + 1, mostAmount);
  perform(action, report);
  return std::nullopt;
}

void Run::enterWorld(int world, bool isRich) {
  view_.worlds.push_back(world);
  view_.isRich = isRich;
  view_.knowsEsoterics = view_.knowsEsoterics || content_->worlds[world].revealsEsoterics;
  view_.map = drawMap(*content_, view_, secrets_.world);
  view_.portals = drawPortals(*content_, view_, secrets_.world);
  view_.path.clear();
  view_.phase = Phase::Map;
}

void Run::arriveAt(int stop) {
  view_.path.push_back(stop);
  switch (view_.stop().kind) {
    case StopKind::Rest: view_.phase = Phase::Rest; break;
    case StopKind::Cache: offerDraft(0); break;
    case StopKind::Forge:
      view_.phase = Phase::Forge;
      view_.offer.gems = content_->tuning.forge.gems;
      stockForge();
      break;
    default:
      lineUp();
      view_.bout = startBout(*lineup_, view_.holdings.life, view_.graveyard(), secrets_.rolls, nullptr);
      beginRound();
  }
}

void Run::lineUp() {
  Lineup lineup{arenaOf(*content_, view_)};
  lineup.crews[Seat::Player].push_back(
      kitOf(lineup, view_.holdings.jewellery.hands, &relicOf(*content_, view_)));
  for (const int foe : view_.stop().foes)
    lineup.crews[Seat::Foe].push_back(foeKitOf(*content_, view_, foe, sizeOf(view_.path) - 1));
  lineup_ = std::make_shared<const Lineup>(std::move(lineup));
}

void Run::beginRound() {
  if (view_.bout.isOver()) {
    endBout();
    return;
  }
  view_.phase = Phase::Show;
  secrets_.foeSigns = chooseSigns(bout(), secrets_.foes);
  view_.tell = tellOf(bout(), secrets_.foeSigns);
  if (view_.bouts < content_->tuning.steps[view_.step].dealtBouts)
    show(secrets_.foes.pickFrom(legalSigns(bout(), Seat::Player)));
}

void Run::show(Signs signs) {
  showSigns(view_.bout, {{signs, std::exchange(secrets_.foeSigns, {})}});
  view_.tell = {};
  view_.phase = Phase::GutCheck;
}

void Run::keep(Keep keep, RoundReport* report) {
  const Per<Seat, Keep> keeps{{keep, chooseKeep(bout(), secrets_.foes)}};
  if (report != nullptr) *report = {keeps, {}};
  const int before = lifeOf(view_.bout.corners[Seat::Foe]);
  resolveRound(*lineup_, view_.bout, keeps, secrets_.rolls, report != nullptr ? &report->events : nullptr);
  view_.bestRound = std::max(view_.bestRound, before - lifeOf(view_.bout.corners[Seat::Foe]));
  view_.holdings.life = view_.bout.corners[Seat::Player].fighter().life;
  ++view_.rounds;
  beginRound();
}

/// If both sides fell, the player is left on 1.
void Run::endBout() {
  const BoutState ended = std::exchange(view_.bout, {});
  lineup_.reset();
  if (!ended.corners[Seat::Foe].isBeaten()) {
    view_.holdings.life = 0;
    view_.phase = Phase::Lost;
    return;
  }
  view_.holdings.life = std::max(ended.corners[Seat::Player].fighter().life, 1);
  view_.phase = Phase::Won;
  ++view_.bouts;
  for (const int foe : view_.stop().foes) {
    view_.beaten.push_back(foe);
    react(Primitive::Graveyard);
  }
  if (view_.stop().next.empty() && view_.portals.empty()) return;
  view_.offer.loot = drawDrops(*content_, view_, secrets_.loot);
  addGems(view_.offer.loot, Gem::White, ended.corners[Seat::Player].gems);
  for (const Gem gem : every<Gem>()) gain(gem, view_.offer.loot[gem]);
  offerDraft(ended.corners[Seat::Player].draws);
}

void Run::offerDraft(int more) {
  view_.phase = Phase::Reward;
  const int count = content_->tuning.draft + more + react(Primitive::Draw);
  view_.offer.rings = drawRings(*content_, view_, count, secrets_.loot);
  if (featuresOf(*content_, view_)[Feature::Gems])
    view_.offer.gems = content_->tuning.depths[view_.depth()].instead;
}

void Run::stockForge() {
  view_.offer.rings = drawRings(*content_, view_, content_->tuning.forge.rings, secrets_.loot);
  view_.offer.rings.back().level = std::min(view_.offer.rings.back().level + 1, topLevel);
}

void Run::leaveStop() {
  view_.offer = {};
  view_.phase = view_.stop().next.empty() ? Phase::Portal : Phase::Map;
}

void Run::heal(int amount) {
  view_.holdings.life += std::clamp(content_->tuning.life - view_.holdings.life, 0, amount);
}

/// Nothing here is rolled, so that undoing a melt cannot roll it again.
int Run::react(Primitive event) {
  int draws = 0;
  for (const Rule& rule : relicOf(*content_, view_).rules) {
    if (rule.on != event || !holds(*content_, view_, rule.when)) continue;
    for (const Deed& deed : rule.deeds) {
      if (deed.does == Primitive::Heal) heal(deed.amount);
      if (deed.does == Primitive::Draw) draws += deed.amount;
      if (deed.does == Primitive::Supply && featuresOf(*content_, view_)[Feature::Gems])
        addGems(view_.holdings.gems, Gem::White, deed.amount / 100);
    }
  }
  return draws;
}

}  // namespace srps::circuit
