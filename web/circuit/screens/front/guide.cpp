#include "circuit/ringside/common/blurbs.h"
#include "circuit/ringside/common/words.h"
#include "circuit/screens/common/chrome.h"
#include "circuit/screens/screens.h"
#include "core/text.h"

namespace srps::web::circuit {
namespace {

void roundRows(Ui& ui, Rect& flow, const RoundTuning& tuning) {
  headingRow(ui, flow, tr("A round"));
  iconRow(ui, flow, "mark/eye",
          tr("Show a different sign on each hand. Then each side, unseen, keeps one hand and pulls the other "
             "back."));
  iconRow(ui, flow, "mark/strike", tr("The winner's hand strikes. In a tie, both do."));
  iconRow(ui, flow, "mark/guard", tr("The hand that is pulled back guards."));
  iconRow(
      ui, flow, "mark/winded",
      tr("The hand that was kept last round strikes at {percent}%.", {{"percent", tuning.windedPercent}}));
  iconRow(ui, flow, "mark/dice",
          tr("The table gives what they would lose less what you would. A die marks an average. Tap any "
             "number for its working, or one of your signs twice."));
  iconRow(ui, flow, "mark/life",
          tr("Your life lasts the run. Healing in a bout gives back only what that bout took."));
  iconRow(ui, flow, "mark/wait",
          tr("From round {round}, fatigue takes more and more from both sides.",
             {{"round", tuning.fatigueFrom}}));
}

void stanceRows(Ui& ui, Rect& flow, const Content& content) {
  for (const Throw sign : every<Throw>()) {
    const Stance& stance = content.stances[static_cast<int>(sign)];
    blurbRow(ui, flow,
             {concat("sign/", nameOf(sign)), tr(stance.name), tr(stance.text),
              tr("At {percent}% strength.", {{"percent", stance.percent}})});
  }
}

void colourRows(Ui& ui, Rect& flow) {
  headingRow(ui, flow, tr("Colours"));
  iconRow(ui, flow, "mark/red_shield",
          tr("Red rings are ready every round, and roll dice. The red shield stops them."));
  iconRow(ui, flow, "mark/blue_shield",
          tr("Blue rings are exact, but wait between shots. The blue shield stops them."));
  iconRow(ui, flow, "mark/life", tr("Green rings heal."));
}

void fluxRows(Ui& ui, Rect& flow) {
  headingRow(ui, flow, tr("Flux checks"));
  iconRow(ui, flow, "mark/dice",
          tr("Three dice are rolled. Each 5 or 6 adds one, each 1 or 2 takes one away, and the net must "
             "reach 1."));
  iconRow(ui, flow, "mark/star",
          tr("Each level of the named axis above the check's is a tier of advantage. One lowers the net to "
             "0, and three or more add dice that cannot fail."));
}

void drawGuide(Circuit& mode, Ui& ui) {
  const Content& content = mode.content();
  ui.nameScreen("circuit-guide");
  drawMenuBackdrop(ui);
  const auto tempers = [&](Rect& flow) {
    headingRow(ui, flow, tr("Tempers"));
    textRow(ui, flow,
            tr("A foe follows its temper {percent}% of the time, and otherwise keeps the other hand.",
               {{"percent", content.tuning.round.followsTemper.inPercent()}}));
    for (const Temper& temper : content.tempers)
      iconRow(ui, flow, concat("temper/", temper.id),
              tr("{temper}: {habit}", {{"temper", temper.name}, {"habit", temper.text}}));
  };
  const auto conditions = [&](Rect& flow) {
    headingRow(ui, flow, tr("Conditions"));
    for (const Condition& condition : content.conditions)
      iconRow(ui, flow, concat("condition/", condition.id),
              tr(conditionText(condition, 1, condition.rounds - 1)));
  };
  drawCards(ui, "guide", pageWithBack(mode, ui, tr("How to play")),
            {{[&](Rect& flow) { roundRows(ui, flow, content.tuning.round); }, Trim::Gold},
             {[&](Rect& flow) { stanceRows(ui, flow, content); }},
             {[&](Rect& flow) { colourRows(ui, flow); }},
             {tempers},
             {conditions},
             {[&](Rect& flow) { fluxRows(ui, flow); }}});
}

}  // namespace

Screen guideScreen() { return drawGuide; }

}  // namespace srps::web::circuit
