// Prints, as JSON, the gauntlet figures of docs/balance.md. Usage: measure_worth SEASONS [EFFECT_ID...]
#include <iostream>

#include "classic/content/labels.h"
#include "classic/effects/behaviours.h"
#include "classic/kit/build.h"
#include "classic/npc/offstage.h"
#include "classic/sim/estimate.h"
#include "classic/sim/gauntlet.h"
#include "classic/sim/parallel.h"
#include "english/english.h"
#include "json/codecs.h"

namespace srps {
namespace {

/// What is asked of each bot: a gauntlet's win rate, less that of another with the same luck if one is given.
struct Question {
  std::string topic;
  std::string name;
  std::string kind;
  GauntletPlan plan;
  std::optional<GauntletPlan> baseline{};
  std::string rivals{};
  double leastGain = 0;  ///< its target
};

constexpr std::array bots{Bot::Casual, Bot::Expert};

SkillSet buildWith(const Content& content, std::initializer_list<std::string_view> ids) {
  SkillSet skills;
  for (const std::string_view id : ids) skills = withPathTo(content, skills, content.findEffect(id).value());
  return skills;
}

/// The rivals that some effects are meant for. The rest are measured against a whole season's.
struct Setting {
  std::string_view name;
  bool (*admits)(const Rival&);
  std::vector<std::string_view> effects;
  bool needsACore = true;  ///< without one, nearly every match is lost, with the effect or not
};

template <Tree tree>
bool isChampionOf(const Rival& rival) {
  return rival.champion && contains(treesOf(rival), tree);
}

const std::vector<Setting>& settings() {
  static const std::vector<Setting> all{
      {"Students of throws",
       [](const Rival& rival) { return rival.level >= 4 && studiesThrows(rival.playbook.primary); },
       {"MIND.1.2"},
       false},
      {"MYSTIC contenders",
       [](const Rival& rival) {
         return rival.level >= 4 && !rival.champion && rival.primaryTree == Tree::Mystic;
       },
       {"FORTUNE.1.2.2.1"},
       false},

      {"MIND champions",
       isChampionOf<Tree::Mind>,
       {"MYSTIC.1.2.2", "MYSTIC.1.2.2.1", "MYSTIC.1.2.2.2", "dizzy_spell", "hiccup_potion", "changed_my_mind",
        "protein_shake"}},
      {"MYSTIC champions",
       isChampionOf<Tree::Mystic>,
       {"FORTUNE.1.2.2", "FORTUNE.1.2.2.2", "MYSTIC.1.2.1.1", "molasses"}},
      {"Champions",
       [](const Rival& rival) { return rival.champion.has_value(); },
       {"tabula_rasa", "padlock"}}};
  return all;
}

/// With the skills above it, and as much of a second tree as its synergy asks for.
SkillSet buildFor(const Content& content, EffectId id) {
  const Effect& skill = content[id];
  const SkillSet path = withPathTo(content, {}, id);
  if (skill.bonus) return path | buildWith(content, {concat(nameOf(skill.bonus->partner), ".1.2")});
  return skill.synergy ? path | buildWith(content, {concat(nameOf(skill.synergy->partner), ".1")}) : path;
}

Question questionAbout(const Content& content, EffectId id) {
  const Effect& effect = content[id];
  GauntletPlan without;
  std::string rivals = "All";
  SkillSet core;
  for (const Setting& setting : settings()) {
    if (!contains(setting.effects, effect.id)) continue;
    rivals = setting.name;
    if (setting.needsACore) core = buildWith(content, {"MYSTIC.1.1.1.2", "FORTUNE.1.1.1.1"});
    for (int place = 0; place < sizeOf(content.roster); ++place) {
      if (setting.admits(content.roster[place])) without.rivals.push_back(place);
    }
  }
  GauntletPlan with = without;
  if (effect.isSkill()) {
    with.skills = core | buildFor(content, id);
    without.skills = withoutBranch(content, with.skills, id);
    return {"skills", inEnglish(effect.name), effect.id, with, without, rivals, effect.level == 4 ? 0.02 : 0};
  }
  // It has cooldowns and passives for items to work on, and few items of its own to crowd a gift out.
  with.skills = without.skills = core | buildWith(content, {"MYSTIC.1.1.1", "FORTUNE.1.1.1"});
  with.gift = id;
  return {"items", inEnglish(effect.name), inEnglish(tierName(effect.tier)), with, without, rivals};
}

void askAboutBuilds(const Content& content, std::vector<Question>& questions) {
  for (const Tree left : every<Tree>()) {
    std::string name;
    SkillSet whole;
    for (const Tree tree : every<Tree>()) {
      if (tree == left) continue;
      name += concat(name.empty() ? "" : " + ", nameOf(tree));
      whole = whole | skillsOf(content, tree);
    }
    const SkillSet shallow = whole & (content.index.levels[0] | content.index.levels[1]);
    for (int level = 1; level <= content.topTier(); ++level)
      questions.push_back({"levels", name, concat(level), {.skills = shallow, .level = level}});
    for (const std::string_view gift :
         {"", "the_ballad_of_jessie_jones", "jonesing_to_help", "the_jessie_special"}) {
      const std::optional<EffectId> item = content.findEffect(gift);
      questions.push_back({"ceilings",
                           name,
                           item ? inEnglish(content[*item].name) : "No gift",
                           {.skills = whole, .gift = item, .level = content.topTier()}});
    }
  }
}

bool isSame(const GauntletPlan& a, const GauntletPlan& b) {
  return a.bot == b.bot && a.skills == b.skills && a.gift == b.gift && a.level == b.level &&
         a.rivals == b.rivals;
}

/// Runs each different gauntlet once, however many questions share it.
class Gauntlets {
 public:
  void want(const Question& question) {
    for (const Bot bot : bots) {
      want(question.plan, bot);
      if (question.baseline) want(*question.baseline, bot);
    }
  }

  void run(const Content& content, int seasons) {
    shares_.resize(plans_.size());
    forEachInParallel(sizeOf(plans_), availableThreads(), [&](int place) {
      // Against chosen rivals a season is one tournament, and under a third as long.
      plans_[place].seasons = plans_[place].rivals.empty() ? seasons : 3 * seasons;
      shares_[place] = runGauntlet(content, plans_[place]);
    });
  }

  Estimate answer(const Question& question, Bot bot) const {
    std::vector<Sample> seasons;
    for (const double share : sharesOf(question.plan, bot)) seasons.push_back({share});
    for (std::size_t season = 0; question.baseline && season < seasons.size(); ++season)
      seasons[season].amount -= sharesOf(*question.baseline, bot)[season];
    return estimateOf(seasons);
  }

 private:
  void want(GauntletPlan plan, Bot bot) {
    plan.bot = bot;
    if (placeOf(plan) == plans_.size()) plans_.push_back(plan);
  }

  std::size_t placeOf(const GauntletPlan& plan) const {
    return std::ranges::find_if(plans_, [&](const GauntletPlan& each) { return isSame(each, plan); }) -
           plans_.begin();
  }

  const std::vector<double>& sharesOf(GauntletPlan plan, Bot bot) const {
    plan.bot = bot;
    return shares_[placeOf(plan)];
  }

  std::vector<GauntletPlan> plans_;
  std::vector<std::vector<double>> shares_;
};

void estimate(Archive& archive, Estimate& value) {
  archive.field("value", value.value, codec::real);
  archive.field("margin", value.margin, codec::real);
}

std::string measure(const Content& content, int seasons, const std::vector<std::string>& only) {
  std::vector<Question> questions;
  for (int index = 0; index < sizeOf(content.effects); ++index) {
    if (only.empty() || contains(only, content.effects[index].id))
      questions.push_back(questionAbout(content, static_cast<EffectId>(index)));
  }
  if (only.empty()) askAboutBuilds(content, questions);
  Gauntlets gauntlets;
  for (const Question& question : questions) gauntlets.want(question);
  gauntlets.run(content, seasons);

  const auto isInDoubt = [&](const Question& question) {
    return question.baseline && std::ranges::none_of(bots, [&](Bot bot) {
             const Estimate gain = gauntlets.answer(question, bot);
             return gain.value - gain.margin > question.leastGain;
           });
  };
  Gauntlets longer;
  for (const Question& question : questions) {
    if (isInDoubt(question)) longer.want(question);
  }
  longer.run(content, 4 * seasons);

  const auto answer = [&](Archive& archive, Question& question) {
    archive.field("topic", question.topic, codec::Text{});
    archive.field("name", question.name, codec::Text{});
    archive.field("kind", question.kind, codec::Text{});
    archive.field("rivals", question.rivals, codec::Text{});
    const Gauntlets& run = isInDoubt(question) ? longer : gauntlets;
    for (const Bot bot : bots) archive.put(nameOf(bot), run.answer(question, bot), estimate);
  };
  return Archive::write([&](Archive& archive) { codec::listOf(answer)(archive, questions); });
}

}  // namespace
}  // namespace srps

int main(int argc, char** argv) try {
  const std::optional<int> seasons = argc >= 2 ? srps::parseInt(argv[1]) : std::nullopt;
  if (!seasons || *seasons < 1) {
    std::cerr << "Usage: measure_worth SEASONS [EFFECT_ID...]\n";
    return 2;
  }
  std::cout << srps::measure(srps::loadContent(srps::builtInFiles()), *seasons, {argv + 2, argv + argc})
            << '\n';
} catch (const std::exception& error) {
  std::cerr << error.what() << '\n';
  return 1;
}
