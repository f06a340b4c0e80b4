#include "circuit/save/lore.h"

#include "circuit/save/code.h"
#include "core/text.h"

namespace srps::circuit {

bool Lore::has(std::string_view list, std::string_view id) const { return has(concat(list, "/", id)); }

bool Lore::hasEarned(const Content& content, std::optional<int> feat) const {
  return !feat || has("feat", content.feats[*feat].id);
}

bool Lore::knowsEsoterics(const Content& content) const {
  return countIf(content.worlds,
                 [&](const World& world) { return world.revealsEsoterics && has("world", world.id); }) > 0;
}

void Lore::add(std::string_view key) {
  if (!has(key) && sizeOf(keys) < mostKeys) keys.emplace_back(key);
}

void Lore::learnFrom(Sight sight) {
  const auto& [content, run] = sight;
  const auto note = [&](std::string_view list, std::string_view id) { add(concat(list, "/", id)); };
  const auto noteRing = [&](const Ring& ring) {
    ring.forEachKind([&](int kind) { add(content.rings[kind].key); });
    if (const Union* fusion = fusionOf(content, ring)) add(fusion->key);
  };
  for (const Place place : run.holdings.jewellery.places()) noteRing(*run.holdings.jewellery.at(place));
  std::ranges::for_each(run.offer.rings, noteRing);
  for (const Pair* pair : sight.namedPairs()) add(pair->key);
  for (const int relic : run.relics) add(content.relics[relic].key);
  for (const int relic : run.offer.relics) add(content.relics[relic].key);
  for (const int pack : run.packs) note("pack", content.packs[pack].id);
  for (const Member& member : run.crew) note("crew", content.mates[member.mate].id);
  for (const int encounter : run.encounters) note("event", content.encounters[encounter].id);
  note("world", sight.world().id);
  if (!run.path.empty()) {
    for (const int foe : run.stop().foes) note("foe", content.foes[foe].id);
  }
  if (!run.beaten.empty() && content.foes[run.beaten.back()].rank == Rank::Boss)
    note("cleared", content.worlds[content.foes[run.beaten.back()].world].id);
  for (const Feat& feat : content.feats) {
    if (sight.holds(feat.when)) note("feat", feat.id);
  }
}

const Foe& lastFoeOf(Sight sight) {
  const std::vector<int>& foes = sight.run.stop().foes;
  return sight.content.foes[sight.run.phase == Phase::Lost ? foes[sight.run.lostToFront] : foes.back()];
}

PastRun recordOf(const Run& run) {
  const RunView& view = run.view();
  const auto leads = largestOf(view.ledger.dealt, 1);
  return {run.id(),
          run.custom() != nullptr ? "" : codeOf(run.setup()),
          view.day,
          view.terms.school,
          view.terms.heat,
          view.phase == Phase::Won,
          view.worlds.back(),
          lastFoeOf(run.sight()).id,
          leads.empty() ? "" : leads.front().first,
          view.bouts};
}

}  // namespace srps::circuit
