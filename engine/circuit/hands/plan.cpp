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

class Planner {
 public:
  Planner(const Content& content, const Hand& hand, const Stance& stance,
          std::vector<Contribution>* contributions)
      : content_(content), hand_(hand), stance_(stance), contributions_(contributions) {
    leaders_.fill(noKnuckle);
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
  const RingKind& kindAt(int knuckle) const { return content_.rings[hand_[knuckle]->kind]; }

  /// The lowest copy on a finger fires for them all. One that comes after the top level joins nothing.
  void stack(int knuckle) {
    int leader = knuckle;
    for (int row = rowOf(knuckle) - 1; row >= 0; --row) {
      const int below = *knuckleAt(fingerOf(knuckle), row);
      if (fires(below) && hand_[below]->kind == hand_[knuckle]->kind) leader = below;
    }
    if (levels_[leader] == topLevel) return;
    leaders_[knuckle] = leader;
    levels_[leader] = std::min(levels_[leader] + hand_[knuckle]->level, topLevel);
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
    if (leaders_[knuckle] == knuckle) grantAll(kindAt(knuckle), knuckle, levels_[knuckle]);
    if (const std::optional<int> gild = hand_[knuckle]->gild) grantAll(content_.gilds[*gild], knuckle, 1);
  }

  void linkAll() {
    const Touches& possible = touches[stance_.link];
    for (int index = 0; index < possible.count; ++index) {
      const auto [lower, upper] = possible.pairs[index];
      if (fires(lower) && fires(upper)) link(lower, upper);
    }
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
      give(upper, kindAt(lower).lends, below.level, kindAt(lower));
      give(lower, kindAt(upper).lends, above.level, kindAt(upper));
    } else {
      made.pair = &content_.pairOf(made.kind, below.kind, above.kind);
      if (made.kind == LinkKind::Blend) made.level = std::min(below.level, above.level);
      for (const Grant& grant : made.pair->grants) {
        if (grant.to == Reach::Hand) give(noKnuckle, grant, made.level, *made.pair);
        if (grant.to == Reach::Self && made.kind == LinkKind::Sequence)
          give(upper, grant, made.level, *made.pair);
      }
    }
    plan_.links.push_back(made);
  }

  void add(Firing firing) {
    if (firing.ability->rules.empty()) return;
    for (const Trait trait : every<Trait>()) firing.traits[trait] += plan_.traits[trait];
    for (const Rule& rule : firing.ability->rules) plan_.awaits[rule.on] = true;
    plan_.firings.push_back(firing);
  }

  void addPair(const Link& made) {
    const std::optional<Element> element = kindAt(made.upper).element;
    Firing firing{made.pair,  made.upper,        made.lower,
                  made.level, made.pair->colour, element ? element : kindAt(made.lower).element};
    for (const Grant& grant : made.pair->grants) {
      if (grant.to == Reach::Self && made.kind == LinkKind::Blend)
        firing.traits[grant.trait] += amountOf(grant, content_.percentAt(made.level));
    }
    add(firing);
  }

  void listFirings() {
    plan_.firings.reserve(knuckleCount);
    add({&content_.bareHand});
    for (int knuckle = 0; knuckle < knuckleCount; ++knuckle) {
      if (leaders_[knuckle] == knuckle) {
        const RingKind& kind = kindAt(knuckle);
        add({&kind, knuckle, noKnuckle, levels_[knuckle], kind.colour, kind.element, kind.countdown,
             links_[knuckle], traits_[knuckle]});
      }
      for (const Link& made : plan_.links) {
        if (made.upper == knuckle && made.pair != nullptr) addPair(made);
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

}  // namespace

Plan planOf(const Content& content, const Features& features, const Hand& hand, Throw sign,
            std::vector<Contribution>* contributions) {
  return Planner(content, hand, content.stances[sign], contributions).plan(features);
}

Traits wearersTraits(const Content& content, const Hands& hands) {
  Traits traits;
  for (const Hand& hand : hands.values) {
    for (const std::optional<Ring>& ring : hand) {
      if (!ring) continue;
      for (const Grant& grant : content.rings[ring->kind].grants) {
        if (grant.to == Reach::Wearer) traits[grant.trait] += amountOf(grant, content.percentAt(ring->level));
      }
    }
  }
  return traits;
}

}  // namespace srps::circuit
