#include "classic/screens/season/goal_card.h"

#include "classic/screens/common/people.h"
#include "classic/screens/common/words.h"

namespace srps::web::classic {
namespace {

Message outlookOf(const CareerView& career, bool isMet) {
  const bool isLast = career.progress().season == career.seasons();
  if (isMet) return isLast ? msg("Done!") : msg("Done! One {tier} item joins next season's loadout.");
  if (career.progress().phase == CareerPhase::SeasonSummary) return msg("Not this time.");
  return isLast ? msg("This one is for pride.") : msg("It adds one {tier} item to next season's loadout.");
}

void drawGoal(const Classic& mode, Ui& ui, Rect& flow, const SeasonGoal& goal, int done) {
  const Goal& asked = mode.content().goals[goal.goal];
  const bool isMet = done == asked.count;
  headingRow(ui, flow, tr("Jessie's goal"));
  jessieRow(ui, flow, isMet ? Expression::Fistpump : Expression::Determined,
            tr(describe(mode.content(), goal)));
  if (asked.count > 1) {
    Rect row = flow.cutTop(9, 2);
    label(ui, row.cutRight(28, 2), concat(done, "/", asked.count), {Font::Small, ink::gold, Align::Right});
    gauge(ui.paint(), row, done * 100 / asked.count, shades::gold);
  }
  textRow(ui, flow, tr(outlookOf(mode.career(), isMet).with({{"tier", tierName(asked.reward)}})),
          {Font::Small, isMet ? ink::good : ink::quiet});
}

}  // namespace

void addGoalCard(Classic& mode, Ui& ui, std::vector<Card>& cards) {
  const CareerView career = mode.career();
  const SeasonGoal* goal = career.goalOf(career.progress().season);
  if (goal == nullptr) return;
  cards.push_back({[&mode, &ui, goal = *goal, done = career.progressTowards(*goal)](Rect& flow) {
    drawGoal(mode, ui, flow, goal, done);
  }});
}

}  // namespace srps::web::classic
