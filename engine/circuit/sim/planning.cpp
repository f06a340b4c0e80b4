#include "circuit/sim/planning.h"

#include "circuit/run/gems.h"
#include "circuit/sim/best.h"
#include "circuit/sim/workbench.h"

namespace srps::circuit {
namespace {

/// Rough prices, in white gems, for what the judge cannot weigh.
class Planner {
 public:
  Planner(const Run& run, Style style)
      : run_(run), sight_(run.sight()), view_(run.view()), bench_(run, style) {}

  std::vector<Action> plan() {
    if (std::vector<Action> edits = bench_.tidy(); !edits.empty()) return edits;
    if (view_.phase != Phase::Map) return {choose()};
    const int way = bestOf(view_.waysOn(), [&](int each) { return worthOfRoad(sizeOf(view_.path), each); });
    const StopKind next = view_.map[view_.path.size()][way].kind;
    std::vector<Action> actions =
        next == StopKind::Elite || next == StopKind::Boss ? bench_.rearrange() : std::vector<Action>();
    actions.emplace_back(Travel{way});
    return actions;
  }

 private:
  float health() const { return real(view_.holdings.life) / real(sight_.fullLife()); }
  /// The less there is, the dearer it is.
  float priceOfLife() const { return 0.1F / (health() + 0.05F); }

  Action choose() const {
    switch (view_.phase) {
      case Phase::Reward:
      case Phase::Opening: return draft();
      case Phase::Rest: return rest();
      case Phase::Forge: return shop();
      case Phase::Relic: return relic();
      case Phase::Portal: return health() > 0.75F ? run_.choices().back() : EnterPortal{};
      default: return bestOf(run_.choices(), [&](const Action& action) { return worthOf(action); });
    }
  }

  Action draft() const {
    Idea best{TakeGems{}, bench_.gainOf(sight_.gemsInstead())};
    for (int index = 0; index < sizeOf(view_.offer.rings); ++index) {
      // A ring can be raised later, which gems cannot.
      const float gain = bench_.gainOf(view_.offer.rings[index]) * 1.25F;
      if (gain > best.gain) best = {TakeRing{index}, gain};
    }
    return best.action;
  }

  Action rest() const {
    const std::optional<Idea> hone = bench_.bestHone();
    return hone && health() > 0.75F ? hone->action : Sleep{};
  }

  Action relic() const {
    Idea best{GoOn{}, -0.001F};
    for (int index = 0; index < sizeOf(view_.offer.relics); ++index) {
      const float gain = bench_.gainOf(sight_.content.relics[view_.offer.relics[index]]);
      if (gain > best.gain) best = {TakeRelic{index}, gain};
    }
    return best.action;
  }

  Action shop() const {
    const Content& content = sight_.content;
    const float gem = bench_.gainOfAGem();
    Idea best{GoOn{}, 0};
    const auto weigh = [&](const Idea& idea, int price) {
      if (idea.gain - gem * real(price) > best.gain) best = {idea.action, idea.gain - gem * real(price)};
    };
    for (int index = 0; index < sizeOf(view_.offer.rings); ++index) {
      const Ring& ring = view_.offer.rings[index];
      if (!run_.check(BuyRing{index}))
        weigh({BuyRing{index}, bench_.gainOf(ring) * 1.25F}, priceOf(content, ring));
    }
    if (const std::optional<Idea> fusion = bench_.bestFusion())
      weigh(*fusion, content.tuning.forge.fusePrice);
    return best.action;
  }

  float worthOf(const Spoils& spoils) const {
    const int life = std::min(spoils.life, sight_.fullLife() - view_.holdings.life);
    const bool hasRing = spoils.ring || spoils.isADraft || spoils.pack;
    return real(life) * priceOfLife() +
           real(circuit::worthOf(sight_.content, spoils.gems) + 9 * spoils.gems[Gem::Red] +
                (hasRing ? 5 : 0) + 12 * spoils.relic + 3 * (spoils.raise - spoils.lower) +
                7 * spoils.points);
  }

  float worthOf(const Option& option) const {
    if (!option.check) return worthOf(option.success.gives) - real(option.price);
    const Odds odds = oddsOf(sight_.checkOf(*option.check));
    return (worthOf(option.success.gives) * real(odds.passes) +
            worthOf(option.failure.gives) * real(odds.outOf - odds.passes) +
            worthOf(option.extra) * real(odds.extras)) /
               real(odds.outOf) -
           real(option.price);
  }

  float worthOf(const Action& action) const {
    if (const auto* choose = std::get_if<Choose>(&action))
      return worthOf(sight_.encounter().options[choose->option]);
    const auto* recruit = std::get_if<Recruit>(&action);
    if (recruit == nullptr) return 0;
    if (recruit->seat < sizeOf(view_.crew)) return -1;
    const auto skillOf = [&](int mate) { return sight_.content.mates[mate].skill; };
    const int skill = skillOf(view_.offer.mates[recruit->index]);
    const bool combines = !view_.crew.empty() &&
                          unionOf(sight_.content.combos, skill, skillOf(view_.crew.front().mate)) != nullptr;
    // The skills are listed with the most useful first.
    return real(sizeOf(sight_.content.skills) - skill + (combines ? 2 : 0));
  }

  float worthOf(const Stop& stop) const {
    const float risk = priceOfLife() * (stop.hasHazard ? 1.4F : 1);
    switch (stop.kind) {
      case StopKind::Minions: return 8 - 10 * risk;
      case StopKind::Brute: return 11 - 14 * risk;
      case StopKind::Wave: return 11 - 18 * risk;
      case StopKind::Rest:
        return std::max(4.0F, (1.15F - health()) * real(sight_.fullLife()) * priceOfLife());
      case StopKind::Crew: return sizeOf(view_.crew) < mostAllies ? 10 : 0;
      case StopKind::Forge:
        return std::min(real(circuit::worthOf(sight_.content, view_.holdings.gems)), 4.0F);
      default: return 5;
    }
  }

  // NOLINTNEXTLINE(misc-no-recursion): as deep as the map
  float worthOfRoad(int row, int index) const {
    const Stop& stop = view_.map[row][index];
    float onward = stop.next.empty() ? 0 : -1000;
    for (const int next : stop.next) onward = std::max(onward, worthOfRoad(row + 1, next));
    return worthOf(stop) + onward;
  }

  const Run& run_;
  Sight sight_;
  const RunView& view_;
  Workbench bench_;
};

}  // namespace

std::vector<Action> planBuild(const Run& run, Style style) { return Planner(run, style).plan(); }

}  // namespace srps::circuit
