#include "circuit/advice/advice.h"

#include "circuit/run/gems.h"

namespace srps::circuit {
namespace {

/// Whether a change does more for defence than for offence.
bool defends(Worth before, Worth after) {
  return (after.defence - before.defence) / (before.defence + 5) >
         (after.offence - before.offence) / (before.offence + 1);
}

/// Only a pair that the knuckle really makes, since the fill rule closes most of a partner's neighbours.
Message pairingAt(Sight sight, const Hands& hands, Place place) {
  for (const Link& link : linksOf(sight.rules(), hands, *place.side, sight.run.holdings.stances)) {
    if (link.pair == nullptr || !link.pair->isNamed() ||
        (link.lower != place.index && link.upper != place.index))
      continue;
    const Ring& partner = *hands[*place.side][link.lower == place.index ? link.upper : link.lower];
    const Message text = link.kind == LinkKind::Blend
                             ? msg("I would take {ring}. Side by side with your {partner}, it makes {pair}.")
                             : msg("I would take {ring}. Just above your {partner}, it makes {pair}.");
    return text.with({{"partner", sight.content.rings[partner.kind].name}, {"pair", link.pair->name}});
  }
  return {};
}

Message reasonFor(Sight sight, const Judge& judge, const Ring& ring, Place place) {
  const RingKind& kind = sight.content.rings[ring.kind];
  Hands hands = judge.hands();
  hands[*place.side][place.index] = ring;
  if (Message pairing = pairingAt(sight, hands, place); !pairing.empty()) return pairing;
  const Foe& boss = sight.content.foes[sight.run.map.back().front().foes.back()];
  if (sight.features()[Feature::Elements] && !sight.run.stop().next.empty() &&
      kind.element == oppositeOf(boss.element))
    return msg("I would take {ring}. {boss} is weak to it.", {{"boss", boss.name}});
  const Worth now = judge.worthWith(judge.hands());
  const Worth then = judge.worthWith(hands);
  if (defends(now, then)) return msg("I would take {ring}. It does the most to keep you standing.");
  return msg(
      "I would take {ring}. Over a bout, I make it about {percent}% more damage.",
      {{"percent", std::max(static_cast<int>(100 * (then.offence - now.offence) / (now.offence + 1)), 1)}});
}

Judge judgeWith(Sight sight, const Perk& perk) {
  Outfit outfit = sight.outfit();
  sight.equip(outfit, perk);
  return {sight, std::move(outfit)};
}

bool goesThroughShields(const RingKind& ring) {
  return std::ranges::count(ring.grants, Trait::Pierce, &Grant::trait) > 0;
}

/// By the colour that did most, which may not be that of the one ring that did.
Message adviceAgainstRings(const Content& content, const Ledger::Shares& taken) {
  Per<RingColour, int> harm;
  for (const RingKind& ring : content.rings) {
    if (const auto share = taken.find(ring.key); share != taken.end()) harm[ring.colour] += share->second;
  }
  if (harm[RingColour::Red] > 2 * harm[RingColour::Blue])
    return msg("Red hits did that. Shield or Metal, on the hand that you pull back, would blunt them.");
  if (harm[RingColour::Blue] > 2 * harm[RingColour::Red])
    return msg("Spells did that. Earth and Water grow your blue shield, and Ice slows their rings.");
  return msg("Red and blue both got through. Earth grows both shields, and Metal blunts every hit.");
}

Message adviceAgainst(const Content& content, std::string_view key, const Ledger::Shares& taken) {
  if (key == Ledger::fatigue)
    return msg("That bout ran until fatigue ended it. Next time, hit harder and guard less.");
  if (key.starts_with("condition/"))
    return msg("Conditions go straight past shields. A Water ring washes them off.");
  const auto ring = std::ranges::find(content.rings, key, &RingKind::key);
  if (ring == content.rings.end())
    return msg("Most of that came on a countdown. Keep a big strike ready, and end such bouts early.");
  if (goesThroughShields(*ring))
    return msg("{ring} goes through any shield. Metal blunts it, and Wind dodges it.",
               {{"ring", ring->name}});
  return adviceAgainstRings(content, taken);
}

}  // namespace

std::vector<std::pair<int, const Pair*>> partnersOf(Sight sight, int kind) {
  const Jewellery& owned = sight.run.holdings.jewellery;
  const std::vector<Place> places = owned.places();
  std::vector<std::pair<int, const Pair*>> partners;
  for (const Pair& pair : sight.content.pairs) {
    const auto& [first, second] = pair.members;
    if (!pair.isNamed() || (first.ring != kind && second.ring != kind)) continue;
    if (pair.kind == LinkKind::Sequence && !sight.features()[Feature::Sequences]) continue;
    const int partner = first.ring == kind ? *second.ring : *first.ring;
    const bool isListed = countIf(partners, [&](const auto& each) { return each.first == partner; }) > 0;
    if (!isListed && countIf(places, [&](Place place) { return owned.at(place)->is(partner); }) > 0)
      partners.emplace_back(partner, &pair);
  }
  return partners;
}

std::optional<Advice> adviceOnRings(Sight sight) {
  const Judge judge(sight);
  std::optional<Advice> advice;
  float best = judge.score();
  for (int index = 0; index < sizeOf(sight.run.offer.rings); ++index) {
    const Ring& ring = sight.run.offer.rings[index];
    const std::optional<Spot> spot = bestSpotFor(sight.content, judge, ring);
    if (!spot || spot->score <= best) continue;
    best = spot->score;
    advice = {
        index,
        reasonFor(sight, judge, ring, spot->place).with({{"ring", sight.content.rings[ring.kind].name}})};
  }
  return advice;
}

float scoreWith(Sight sight, const Perk& perk) { return judgeWith(sight, perk).score(); }

std::optional<Advice> adviceOnPaths(const Run& run) {
  const Sight sight = run.sight();
  const Judge judge(sight);
  const Worth now = judge.worthWith(judge.hands());
  std::optional<Advice> advice;
  float best = -1;
  for (int step = 0; step < sizeOf(sight.content.studies); ++step) {
    if (run.check(Study{step})) continue;
    const Judge then = judgeWith(sight, sight.content.studies[step]);
    if (then.score() <= best) continue;
    best = then.score();
    const Message text =
        defends(now, then.worthWith(judge.hands()))
            ? msg("Try {step}, on the {path}. Your hands could use the cover.")
            : msg("Try {step}, on the {path}. It gets the most out of the rings that you wear.");
    advice = {step, text.with({{"step", sight.content.studies[step].name},
                               {"path", sight.content.paths[step / Path::length].name}})};
  }
  return advice;
}

Message adviceOnDefeat(Sight sight) {
  const RunView& run = sight.run;
  if (run.holdings.points > 0)
    return msg("You fell with a Path Point unspent. They do nothing in your pocket.");
  const Jewellery& owned = run.holdings.jewellery;
  if (countIf(owned.places(),
              [&](Place place) { return place.side && gemToRaise(run.holdings.gems, *owned.at(place)); }) > 0)
    return msg("You fell with gems unspent. Open your hands between bouts, and raise a ring.");
  if (run.lifeBefore * 3 < sight.fullLife())
    return msg("You walked in with {life} life. A rest, or a quieter road, would have paid better.",
               {{"life", run.lifeBefore}});
  const auto worst = largestOf(run.ledger.taken, 1);
  return adviceAgainst(sight.content, worst.empty() ? Ledger::fatigue : worst.front().first,
                       run.ledger.taken);
}

}  // namespace srps::circuit
