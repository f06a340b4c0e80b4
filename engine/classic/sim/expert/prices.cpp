#include "classic/sim/expert/prices.h"

#include "classic/kit/build.h"

namespace srps::expert {
namespace {

struct Price {
  std::string_view name;
  double worth;
};

constexpr Per<Tier, double> usualWorth{{0.06, 0.11, 0.18}};

/// By behaviour, as a multiple of what is usual for the item's tier. Any other is the first to be given up.
constexpr std::array<Price, 24> itemPrices{{{"allow_change", 0.5}, {"rewarded_change", 0.8},
                                            {"second_throw", 4.5}, {"keep_both", 5.7},
                                            {"replay", 3.5},       {"crowd_hint", 1.9},
                                            {"rule_out", 1.9},     {"expose", 0.4},
                                            {"tell", 1.2},         {"streak", 0.8},
                                            {"dossier", 1.3},      {"force_win", 5.9},
                                            {"dizzy", 0.5},        {"coin", 0.8},
                                            {"rewind", 0.6},       {"timed_rewind", 1.0},
                                            {"slow", 0.4},         {"padlock", 3.3},
                                            {"blank", 4.0},        {"restart", 3.3},
                                            {"delivery", 1.6},     {"cookie", 0.8},
                                            {"pandora", 0.8},      {"all_or_nothing", 0.7}}};

/// How much it wants each.
constexpr std::array<Price, 45> skillPrices{
    {{"MIND.1", 11.5},         {"MIND.1.1", 1.1},        {"MIND.1.2", 0.6},        {"MIND.1.1.1", 0.1},
     {"MIND.1.1.2", 1.7},      {"MIND.1.2.1", 1.5},      {"MIND.1.2.2", 2.2},      {"MIND.1.1.1.1", 0.8},
     {"MIND.1.1.1.2", 2.6},    {"MIND.1.1.2.1", 1.5},    {"MIND.1.1.2.2", 3.2},    {"MIND.1.2.1.1", 1.1},
     {"MIND.1.2.1.2", 1.6},    {"MIND.1.2.2.1", 3.0},    {"MIND.1.2.2.2", 0.9},    {"MYSTIC.1", 5.1},
     {"MYSTIC.1.1", 4.1},      {"MYSTIC.1.2", 1.2},      {"MYSTIC.1.1.1", 0.9},    {"MYSTIC.1.1.2", 2.2},
     {"MYSTIC.1.2.1", 3.6},    {"MYSTIC.1.2.2", 1.6},    {"MYSTIC.1.1.1.1", 1.2},  {"MYSTIC.1.1.1.2", 2.6},
     {"MYSTIC.1.1.2.1", 4.6},  {"MYSTIC.1.1.2.2", 2.2},  {"MYSTIC.1.2.1.1", 0.9},  {"MYSTIC.1.2.1.2", 3.7},
     {"MYSTIC.1.2.2.1", 4.0},  {"MYSTIC.1.2.2.2", 1.6},  {"FORTUNE.1", 6.1},       {"FORTUNE.1.1", 4.5},
     {"FORTUNE.1.2", 1.2},     {"FORTUNE.1.1.1", 1.6},   {"FORTUNE.1.1.2", 0.1},   {"FORTUNE.1.2.1", 1.4},
     {"FORTUNE.1.2.2", 1.5},   {"FORTUNE.1.1.1.1", 0.9}, {"FORTUNE.1.1.1.2", 2.9}, {"FORTUNE.1.1.2.1", 0.1},
     {"FORTUNE.1.1.2.2", 4.0}, {"FORTUNE.1.2.1.1", 3.2}, {"FORTUNE.1.2.1.2", 1.4}, {"FORTUNE.1.2.2.1", 0.5},
     {"FORTUNE.1.2.2.2", 1.4}}};

double priceIn(std::span<const Price> prices, std::string_view name, double otherwise) {
  const auto found = std::ranges::find(prices, name, &Price::name);
  return found != prices.end() ? found->worth : otherwise;
}

}  // namespace

double worthOf(const Effect& item) {
  return usualWorth[item.tier] * priceIn(itemPrices, item.behaviour, 0.1);
}

double worthOf(const Reward& reward) { return usualWorth[reward.tier] * reward.count; }

SkillSet planBuild(const Content& content, std::span<const Tree> trees, SkillSet skills, int points) {
  SkillSet open;
  for (const Tree tree : trees) open = open | skillsOf(content, tree);
  std::array<double, Content::maxSkills> worths{};
  for (const EffectId skill : open) worths[indexOf(skill)] = priceIn(skillPrices, content[skill].id, 0.3);

  while (true) {
    const int spent = costOf(content, skills);
    SkillSet best = skills;
    double bestReturn = 0;
    for (const EffectId skill : open - skills) {
      const SkillSet bigger = withPathTo(content, skills, skill);
      const int cost = costOf(content, bigger);
      double gain = 0;
      for (const EffectId added : bigger - skills) gain += worths[indexOf(added)];
      if (cost > points || gain / (cost - spent) <= bestReturn) continue;
      best = bigger;
      bestReturn = gain / (cost - spent);
    }
    if (best == skills) return skills;
    skills = best;
  }
}

}  // namespace srps::expert
