// Prints, as JSON, the gauntlet figures of docs/balance.md. Usage: measure_worth SEASONS
#include <iostream>

#include "classic/content/labels.h"
#include "classic/effects/behaviours.h"
#include "classic/kit/build.h"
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
};

constexpr std::array bots{Bot::Casual, Bot::Expert};

SkillSet buildWith(const Content& content, std::initializer_list<std::string_view> ids) {
  SkillSet skills;
  for (const std::string_view id : ids) skills = withPathTo(content, skills, content.findEffect(id).value());
  return skills;
}

void askAboutEffects(const Content& content, std::vector<Question>& questions) {
  // It has cooldowns and passives for items to work on, and few items of its own to crowd a gift out.
  const SkillSet holder = buildWith(content, {"MYSTIC.1.1.1", "FORTUNE.1.1.1"});
  for (int index = 0; index < sizeOf(content.effects); ++index) {
    const auto id = static_cast<EffectId>(index);
    const Effect& effect = content[id];
    if (effect.isSkill()) {
      const SkillSet with = withPathTo(content, {}, id);
      questions.push_back({"skills",
                           inEnglish(effect.name),
                           effect.id,
                           {.skills = with},
                           GauntletPlan{.skills = withoutBranch(content, with, id)}});
    } else {
      questions.push_back({"items",
                           inEnglish(effect.name),
                           inEnglish(tierName(effect.tier)),
                           {.skills = holder, .gift = id},
                           GauntletPlan{.skills = holder}});
    }
  }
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
  return a.bot == b.bot && a.skills == b.skills && a.gift == b.gift && a.level == b.level;
}

/// Runs each different gauntlet once, however many questions share it.
class Gauntlets {
 public:
  void want(GauntletPlan plan, Bot bot) {
    plan.bot = bot;
    if (placeOf(plan) == plans_.size()) plans_.push_back(plan);
  }

  void run(const Content& content, int seasons) {
    shares_.resize(plans_.size());
    forEachInParallel(sizeOf(plans_), availableThreads(), [&](int place) {
      plans_[place].seasons = seasons;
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

std::string measure(const Content& content, int seasons) {
  std::vector<Question> questions;
  askAboutEffects(content, questions);
  askAboutBuilds(content, questions);
  Gauntlets gauntlets;
  for (const Question& question : questions) {
    for (const Bot bot : bots) {
      gauntlets.want(question.plan, bot);
      if (question.baseline) gauntlets.want(*question.baseline, bot);
    }
  }
  gauntlets.run(content, seasons);

  const auto answer = [&](Archive& archive, Question& question) {
    archive.field("topic", question.topic, codec::Text{});
    archive.field("name", question.name, codec::Text{});
    archive.field("kind", question.kind, codec::Text{});
    for (const Bot bot : bots) archive.put(nameOf(bot), gauntlets.answer(question, bot), estimate);
  };
  return Archive::write([&](Archive& archive) { codec::listOf(answer)(archive, questions); });
}

}  // namespace
}  // namespace srps

int main(int argc, char** argv) try {
  const std::optional<int> seasons = argc == 2 ? srps::parseInt(argv[1]) : std::nullopt;
  if (!seasons || *seasons < 1) {
    std::cerr << "Usage: measure_worth SEASONS\n";
    return 2;
  }
  std::cout << srps::measure(srps::loadContent(srps::builtInFiles()), *seasons) << '\n';
} catch (const std::exception& error) {
  std::cerr << error.what() << '\n';
  return 1;
}
