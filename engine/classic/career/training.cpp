#include "classic/career/training.h"

#include "classic/career/goals.h"
#include "classic/career/season.h"
#include "classic/career/world.h"
#include "classic/kit/build.h"
#include "classic/kit/items.h"
#include "core/visit.h"

namespace srps {
namespace {

void lockIn(const Content& content, Career& career) {
  Progress& progress = career.progress;
  progress.lockedIn = progress.kit.skills;
  if (progress.phase == CareerPhase::Tuning) {
    enterNextTournament(content, career);
    return;
  }
  progress.kit.items = dealLoadout({content, progress.kit.skills, SeatKind::Player}, career.world.dropStream);
  renewGoal(content, career);
  openWorldSeason(content, career.world);
  progress.phase = CareerPhase::PreSeason;
}

}  // namespace

Verdict judgeTraining(const Content& content, const Career& career, const TrainingAction& action) {
  const Progress& progress = career.progress;
  const SkillSet skills = progress.kit.skills;
  if (!isTraining(progress.phase)) return Refusal{msg("Skills change only between tournaments.")};
  if ((progress.phase == CareerPhase::TreeChoice) != std::holds_alternative<ChooseTree>(action)) {
    return Refusal{progress.phase == CareerPhase::TreeChoice ? msg("Choose a tree first.")
                                                             : msg("Your trees are settled.")};
  }
  return visitWith(
      action,
      [&](ChooseTree choice) {
        return require(!contains(career.identity.trees, choice.tree), msg("You already have that tree."));
      },
      [&](AddSkill add) {
        return judgePurchase(content, career.identity.trees, skills, progress.points, add.skill);
      },
      [&](RemoveSkill remove) -> Verdict {
        if (!skills.has(remove.skill)) return Refusal{msg("You do not have this skill.")};
        return require(progress.phase == CareerPhase::Training || !progress.lockedIn.has(remove.skill),
                       msg("It is locked in until the off-season."));
      },
      [&](RestoreBuild) -> Verdict {
        if (progress.lockedIn.empty()) return Refusal{msg("You have no earlier build.")};
        return require(skills != progress.lockedIn, msg("This is your last build."));
      },
      [&](LockIn) { return require(!skills.empty(), msg("Add at least one skill first.")); });
}

std::vector<TrainingAction> legalTraining(const Content& content, const Career& career) {
  std::vector<TrainingAction> actions{LockIn{}, RestoreBuild{}};
  for (const Tree tree : every<Tree>()) actions.emplace_back(ChooseTree{tree});
  for (int index = 0; index < content.skillCount; ++index) {
    actions.emplace_back(AddSkill{static_cast<EffectId>(index)});
    actions.emplace_back(RemoveSkill{static_cast<EffectId>(index)});
  }
  std::erase_if(actions, [&](const TrainingAction& action) {
    return judgeTraining(content, career, action).has_value();
  });
  return actions;
}

void train(const Content& content, Career& career, const TrainingAction& action) {
  SkillSet& skills = career.progress.kit.skills;
  visitWith(
      action,
      [&](ChooseTree choice) {
        career.identity.trees.push_back(choice.tree);
        career.progress.phase = CareerPhase::Training;
      },
      [&](AddSkill add) { skills.add(add.skill); },
      [&](RemoveSkill remove) { skills = withoutBranch(content, skills, remove.skill); },
      [&](RestoreBuild) { skills = career.progress.lockedIn; }, [&](LockIn) { lockIn(content, career); });
}

}  // namespace srps
