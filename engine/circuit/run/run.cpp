#include "circuit/run/run.h"

#include "circuit/run/gems.h"
#include "circuit/run/loot.h"
#include "circuit/run/world.h"

namespace srps::circuit {

Run::Run(const Content& standard, const RunSetup& setup, Occasion occasion)
    : content_(occasion.custom ? &occasion.custom->content : &standard),
      custom_(std::move(occasion.custom)),
      id_(occasion.id) {
  RandomStream seeds(setup.seed);
  secrets_ = {setup.seed, {}, seeds.split(), seeds.split(), seeds.split(), seeds.split(), seeds.split()};
  view_.terms = setup.terms;
  view_.day = occasion.day;
  view_.relics = {content_->schools[setup.terms.school].relic};
  view_.holdings.life = sight().fullLife();
  view_.holdings.jewellery.hands =
      handsOf(*content_, drawLayout(sight(), secrets_.loot), 1, sight().features());
  view_.withheld = drawWithheld(sight(), secrets_.loot);
  enterWorld(drawFirstWorld(*content_, secrets_.world), false);
  arriveAt(0);
}

void Run::enterWorld(int world, bool isRich) {
  view_.worlds.push_back(world);
  view_.isRich = isRich;
  if (isRich) view_.ledger.add(Count::RichWorlds);
  view_.map = drawMap(sight(), secrets_.world);
  view_.portals = drawPortals(sight(), secrets_.world);
  view_.path.clear();
  view_.phase = Phase::Map;
}

void Run::arriveAt(int stop) {
  view_.path.push_back(stop);
  switch (view_.stop().kind) {
    case StopKind::Rest:
      view_.phase = Phase::Rest;
      restCrew();
      break;
    case StopKind::Cache: offerDraft(0); break;
    case StopKind::Forge:
      view_.phase = Phase::Forge;
      view_.offer.gems = content_->tuning.forge.gems;
      stockForge();
      break;
    case StopKind::Event:
      view_.phase = Phase::Event;
      view_.encounters.push_back(drawEncounter(sight(), secrets_.flux));
      break;
    case StopKind::Crew:
      view_.phase = Phase::Recruit;
      view_.offer.mates = drawMates(sight(), secrets_.loot);
      break;
    default: startBout();
  }
}

void Run::offerDraft(int more) {
  view_.phase = Phase::Reward;
  const int count = content_->tuning.draft + more + react(Primitive::Draw);
  view_.offer.rings = drawRings(sight(), count, secrets_.loot);
}

void Run::stockForge() {
  std::vector<Ring>& rings = view_.offer.rings;
  rings = drawRings(sight(), content_->tuning.forge.rings, secrets_.loot);
  if (!rings.empty()) rings.back().level = std::min(rings.back().level + 1, topLevel);
}

/// To the next thing that the stop has in store, or else away from it.
void Run::moveOn() {
  view_.offer.roll.reset();
  if (!view_.offer.rings.empty()) {
    view_.phase = Phase::Reward;
  } else if (!view_.offer.relics.empty()) {
    view_.phase = Phase::Relic;
  } else if (!openPack() && !checkLevel()) {
    view_.offer = {};
    view_.phase = view_.stop().next.empty() ? Phase::Portal : Phase::Map;
  }
}

bool Run::openPack() {
  std::optional<Opening>& opening = view_.offer.opening;
  if (!opening && !view_.offer.hasOpenedAPack) opening = openingDue(sight());
  if (!opening) return false;
  view_.phase = Phase::Opening;
  view_.offer.hasOpenedAPack = true;
  view_.packs.push_back(opening->pack);
  view_.offer.rings = ringsOfPack(sight(), opening->pack);
  return true;
}

/// A miss keeps half the bar.
bool Run::checkLevel() {
  std::optional<Throw> full;
  for (const Throw sign : every<Throw>()) {
    if (!full && view_.mastery[sign].wins >= sight().barOf(sign)) full = sign;
  }
  if (!full) return false;
  view_.phase = Phase::Mastery;
  view_.offer.sign = *full;
  const bool passes = view_.offer.roll.emplace(roll(sight().levelCheckOf(*full), secrets_.flux)).passes();
  const int bar = sight().barOf(*full);
  Mastery& mastery = view_.mastery[*full];
  mastery = passes ? Mastery{mastery.wins - bar, mastery.level + 1}
                   : Mastery{bar / 2, mastery.level, mastery.misses + 1};
  view_.holdings.points += passes ? 1 : 0;
  return true;
}

void Run::heal(int amount) {
  view_.holdings.life += std::clamp(sight().fullLife() - view_.holdings.life, 0, amount);
}

void Run::restCrew() {
  for (Member& member : view_.crew) member = {{content_->mates[member.mate].life}, member.mate};
}

void Run::gain(Gem gem, int count) {
  if (count == 0 || !sight().features()[Feature::Gems]) return;
  addGems(view_.holdings.gems, gem, count);
  react(Primitive::Supply);
}

/// Nothing here is rolled, so that undoing a melt cannot roll it again.
int Run::react(Primitive event) {
  int draws = 0;
  const auto perform = [&](const Deed& deed) {
    if (deed.does == Primitive::Heal) heal(deed.amount);
    if (deed.does == Primitive::Draw) draws += deed.amount;
    if (deed.does == Primitive::Supply && sight().features()[Feature::Gems])
      addGems(view_.holdings.gems, Gem::White, deed.amount / 100);
  };
  for (const Perk* perk : sight().perks()) {
    for (const Rule& rule : perk->rules) {
      if (rule.on == event && sight().holds(rule.when)) std::ranges::for_each(rule.deeds, perform);
    }
  }
  return draws;
}

}  // namespace srps::circuit
