#include "circuit/hands/plan.h"

namespace srps::circuit {
namespace {

struct Touch {
  int lower;
  int upper;
};

/// Each two knuckles that make that kind of link, by the later of them.
struct Touches {
  std::array<Touch, 20> pairs{};
  int count = 0;
};

constexpr Per<LinkKind, Touches> touches = [] {
  Per<LinkKind, Touches> all;
  for (int upper = 0; upper < knuckleCount; ++upper) {
    for (int lower = 0; lower < upper; ++lower) {
      if (const std::optional<LinkKind> kind = linkBetween(lower, upper))
        all[*kind].pairs[all[*kind].count++] = {lower, upper};
    }
  }
  return all;
}();

bool counts(LinkKind kind, const Features& features) {
  return kind == LinkKind::Blend ||
         features[kind == LinkKind::Sequence ? Feature::Sequences : Feature::Bleeds];
}

/// Of all that their kinds could make, the first in the content, so that a named pair wins.
const Pair& pairBetween(const Content& content, LinkKind kind, const Ring& lower, const Ring& upper) {
  const Pair* first = &content.pairOf(kind, lower.kind, upper.kind);
  lower.forEachKind([&](int below) {
    upper.forEachKind([&](int above) { first = std::min(first, &content.pairOf(kind, below, above)); });
  });
  return *first;
}

Firing firingOf(const Content& content, const Link& link, const Ring& lower, const Ring& upper) {
  const std::optional<Element> element = content.rings[upper.kind].element;
  Firing firing{link.pair,  link.upper,        link.lower,
                link.level, link.pair->colour, element ? element : content.rings[lower.kind].element};
  for (const Grant& grant : link.pair->grants) {
    if (grant.to == Reach::Self && link.kind == LinkKind::Blend)
      firing.traits[grant.trait] += amountOf(grant, content.percentAt(link.level));
  }
  return firing;
}

bool isTethered(const Content& content, const Hand& hand) {
  return std::any_of(hand.begin() + fingerKnuckles, hand.end(), [&](const std::optional<Ring>& ring) {
    return ring && std::ranges::count(content.rings[ring->kind].grants, Trait::Tether, &Grant::trait) > 0;
  });
}

class Planner {
 public:
  Planner(const Content& content, const Hand& hand, const Stance& stance,
          std::vector<Contribution>* contributions)
      : content_(content), hand_(hand), stance_(stance), contributions_(contributions) {
    leaders_.fill(noKnuckle);
  }

  /// Before `plan`: the hand also has what that one's thumb rings grant to a hand.
  void shareThumbOf(const Hand& other) {
    for (int knuckle = fingerKnuckles; knuckle < knuckleCount; ++knuckle) {
      if (!other[knuckle]) continue;
      const RingKind& kind = content_.rings[other[knuckle]->kind];
      for (const Grant& grant : kind.grants) {
        if (grant.to == Reach::Hand) give(noKnuckle, grant, other[knuckle]->level, kind);
      }
    }
  }

  Plan plan(const Features& features) {
    plan_.stancePercent = stance_.percent;
    for (int knuckle = 0; knuckle < knuckleCount; ++knuckle) {
      if (fires(knuckle)) stack(knuckle);
    }
    for (int knuckle = 0; knuckle < knuckleCount; ++knuckle) {
      if (leaders_[knuckle] != noKnuckle) grantFrom(knuckle);
    }
    if (counts(stance_.link, features)) linkAll();
    listFirings();
    return std::move(plan_);
  }

 private:
  bool fires(int knuckle) const { return hand_[knuckle] && stance_.fires[knuckle]; }

  /// The lowest copy on a finger fires for them all. One that comes after the top level joins nothing.
  void stack(int knuckle) {
    const Ring& ring = *hand_[knuckle];
    int leader = knuckle;
    for (int row = rowOf(knuckle) - 1; row >= 0; --row) {
      const int below = *knuckleAt(fingerOf(knuckle), row);
      if (fires(below) && hand_[below]->kind == ring.kind && hand_[below]->second == ring.second)
        leader = below;
    }
    if (levels_[leader] == topLevel) return;
    leaders_[knuckle] = leader;
    levels_[leader] = std::min(levels_[leader] + ring.level, topLevel);
  }

  /// To the ring at `knuckle`, or with none to the hand.
  void give(int knuckle, const Grant& grant, int level, const Ability& from) {
    const int leader = knuckle == noKnuckle ? noKnuckle : leaders_[knuckle];
    if (knuckle != noKnuckle && leader == noKnuckle) return;
    const int amount = amountOf(grant, content_.percentAt(level));
    (leader == noKnuckle ? plan_.traits : traits_[leader])[grant.trait] += amount;
    if (contributions_ != nullptr) contributions_->push_back({leader, grant.trait, amount, &from});
  }

  void grantAll(const Ability& ability, int knuckle, int level) {
    for (const Grant& grant : ability.grants) {
      if (grant.to == Reach::Self) give(knuckle, grant, level, ability);
      if (grant.to == Reach::Hand) give(noKnuckle, grant, level, ability);
      if (grant.to != Reach::Neighbours) continue;
      for (int near = 0; near < knuckleCount; ++near) {
        if (linkBetween(knuckle, near)) give(near, grant, level, ability);
      }
    }
  }

  void grantFrom(int knuckle) {
    const Ring& ring = *hand_[knuckle];
    if (ring.gild) grantAll(content_.gilds[*ring.gild], knuckle, 1);
    if (leaders_[knuckle] != knuckle) return;
    ring.forEachKind([&](int kind) { grantAll(content_.rings[kind], knuckle, levels_[knuckle]); });
    if (const Union* fusion = fusionOf(content_, ring)) grantAll(*fusion, knuckle, 1);
  }

  void linkAll() {
    const Touches& possible = touches[stance_.link];
    for (int index = 0; index < possible.count; ++index) {
      const auto [lower, upper] = possible.pairs[index];
      if (fires(lower) && fires(upper)) link(lower, upper);
    }
  }

  void lend(const Ring& ring, int to) {
    ring.forEachKind(
        [&](int kind) { give(to, content_.rings[kind].lends, ring.level, content_.rings[kind]); });
  }

  /// A blend is as strong as the weaker of its rings, and a sequence as the one that sets it up.
  void link(int lower, int upper) {
    const Ring& below = *hand_[lower];
    const Ring& above = *hand_[upper];
    Link made{stance_.link, lower, upper, below.level};
    for (const int end : {lower, upper}) {
      if (leaders_[end] != noKnuckle) ++links_[leaders_[end]];
    }
    if (made.kind == LinkKind::Bleed) {
      lend(below, upper);
      lend(above, lower);
    } else {
      made.pair = &pairBetween(content_, made.kind, below, above);
      if (made.kind == LinkKind::Blend) made.level = std::min(below.level, above.level);
      for (const Grant& grant : made.pair->grants) {
        if (grant.to == Reach::Hand) give(noKnuckle, grant, made.level, *made.pair);
        if (grant.to == Reach::Self && made.kind == LinkKind::Sequence)
          give(upper, grant, made.level, *made.pair);
      }
    }
    plan_.links.push_back(made);
  }

  void listFirings() {
    plan_.firings.reserve(knuckleCount);
    plan_.add({&content_.bareHand});
    for (int knuckle = 0; knuckle < knuckleCount; ++knuckle) {
      if (leaders_[knuckle] == knuckle) {
        hand_[knuckle]->forEachKind([&](int index) {
          const RingKind& kind = content_.rings[index];
          plan_.add({&kind, knuckle, noKnuckle, levels_[knuckle], kind.colour, kind.element, kind.countdown,
                     links_[knuckle], traits_[knuckle]});
        });
      }
      for (const Link& made : plan_.links) {
        if (made.upper == knuckle && made.pair != nullptr)
          plan_.add(firingOf(content_, made, *hand_[made.lower], *hand_[knuckle]));
      }
    }
  }

  const Content& content_;
  const Hand& hand_;
  const Stance& stance_;
  std::vector<Contribution>* contributions_;
  Plan plan_;
  std::array<int, knuckleCount> leaders_{};
  // These three are of each leader.
  std::array<int, knuckleCount> levels_{};
  std::array<int, knuckleCount> links_{};
  std::array<Traits, knuckleCount> traits_{};
};

void grantToAll(Plan& plan, const Traits& traits) {
  plan.traits += traits;
  for (Firing& firing : plan.firings) firing.traits += traits;
}

}  // namespace

void Plan::add(Firing firing) {
  if (firing.ability->rules.empty()) return;
  firing.traits += traits;
  for (const Rule& rule : firing.ability->rules) awaits[rule.on] = true;
  firings.push_back(firing);
}

Plan planOf(const Rules& rules, const Hands& hands, Side side, const Stance& stance,
            std::vector<Contribution>* contributions) {
  Planner planner(*rules.content, hands[side], stance, contributions);
  if (isTethered(*rules.content, hands[side]) && isTethered(*rules.content, hands[other(side)]))
    planner.shareThumbOf(hands[other(side)]);
  return planner.plan(rules.features);
}

std::vector<Link> linksOf(const Rules& rules, const Hands& hands, Side side, const Stances& stances) {
  std::vector<Link> links;
  for (const int stance : stances[side].values)
    std::ranges::copy(planOf(rules, hands, side, rules.content->stances[stance]).links,
                      std::back_inserter(links));
  return links;
}

Per<Side, Plan> joinedPlansOf(const Rules& rules, const Hands& hands) {
  const Content& content = *rules.content;
  Per<Side, Plan> plans;
  for (const Side side : every<Side>())
    plans[side] = Planner(content, hands[side], content.heart, nullptr).plan(rules.features);
  Per<Side, Traits> shared{{plans[Side::Right].traits, plans[Side::Left].traits}};
  for (int row = 0; const std::optional<int> knuckle = knuckleAt(Finger::Index, row); ++row) {
    const std::optional<Ring>& left = hands[Side::Left][*knuckle];
    const std::optional<Ring>& right = hands[Side::Right][*knuckle];
    if (!left || !right) continue;
    const Link across{LinkKind::Blend, *knuckle, *knuckle, std::min(left->level, right->level),
                      &pairBetween(content, LinkKind::Blend, *left, *right)};
    plans[Side::Left].add(firingOf(content, across, *right, *left));
    for (const Grant& grant : across.pair->grants) {
      for (Traits& traits : shared.values)
        traits[grant.trait] += grant.to == Reach::Hand ? amountOf(grant, content.percentAt(across.level)) : 0;
    }
  }
  for (const Side side : every<Side>()) grantToAll(plans[side], shared[side]);
  return plans;
}

Plan planOf(const Content& content, const Ability& skill, int level) {
  Firing firing{.ability = &skill, .level = level};
  Traits wearers;
  for (const Grant& grant : skill.grants)
    (grant.to == Reach::Self ? firing.traits : wearers)[grant.trait] +=
        amountOf(grant, content.percentAt(level));
  Plan plan;
  plan.add(firing);
  plan.traits = wearers;
  return plan;
}

Traits wearersTraits(const Content& content, const Hands& hands) {
  Traits traits;
  const auto add = [&](const Ability& ability, int level) {
    for (const Grant& grant : ability.grants) {
      if (grant.to == Reach::Wearer) traits[grant.trait] += amountOf(grant, content.percentAt(level));
    }
  };
  for (const Hand& hand : hands.values) {
    for (const std::optional<Ring>& ring : hand) {
      if (!ring) continue;
      ring->forEachKind([&](int kind) { add(content.rings[kind], ring->level); });
      if (const Union* fusion = fusionOf(content, *ring)) add(*fusion, 1);
    }
  }
  return traits;
}

}  // namespace srps::circuit
