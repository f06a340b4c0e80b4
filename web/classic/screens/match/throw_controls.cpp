#include "classic/screens/match/throw_controls.h"

#include "classic/screens/common/effects.h"
#include "classic/screens/common/people.h"
#include "classic/screens/common/words.h"
#include "ui/buttons.h"

namespace srps::web::classic {
namespace {

template <class Action>
void drawThrowButtons(Classic& mode, Ui& ui, Rect area, const Scene& scene, Flow flow) {
  constexpr Per<Throw, InputAction> actions{{InputAction::Rock, InputAction::Paper, InputAction::Scissors}};
  for (const Throw sign : every<Throw>()) {
    const auto index = static_cast<int>(sign);
    const bool isPicked = scene.match.pick == sign;
    const Control spec{
        .id = concat("throw-", nameOf(sign)),
        .label = tr(throwName(sign)),
        .flow = isPicked ? Flow::None : flow,
        .actions = {actions[sign]},
        .selected = isPicked,
        .takesFocus = !scene.match.pick && !scene.rounds.empty() && scene.rounds.back().own == sign};
    ButtonFace face = blankButton(ui, area.column(index, 3, 2), spec, &shades::blue);
    if (isPicked) ui.paint().outline(area.column(index, 3, 2).inset(1), colour::gold3);
    const bool isNamed = face.content.w >= 44;
    Rect content = face.content.centred(face.content.w, isNamed ? 37 : 25);
    ui.paint().sprite(symbolOf(ui, scene.people[scene.own()].portrait, sign), content.cutTop(25));
    face.style.font = Font::Body;
    if (isNamed) label(ui, content, spec.label, face.style);
    drawHint(ui, face.content, actions[sign]);
    if (isPicked) ui.paint().sprite("icon/check", Point{face.content.right() - 10, face.content.y});
    if (scene.match.secondThrow == sign)
      cornerBadge(ui, face.content, trIn("second throw", "2nd"), ink::gold);
    if (!face.activated) continue;
    if (!isPicked) mode.playInMatch(Action{sign});
    ui.resetFocus();  // on to Ready, even where the throws stay to be changed
  }
}

void drawGutCheck(Classic& mode, Ui& ui, Rect area, const Scene& scene) {
  if (scene.match.mayChange) {
    drawThrowButtons<ChangeThrow>(mode, ui, area.cutLeft(area.w * 5 / 8, 3), scene, Flow::None);
  } else {
    const Rect pick = area.cutLeft(area.w / 3, 3);
    well(ui.paint(), pick, colour::gold2);
    const int count = scene.match.secondThrow ? 2 : 1;
    ui.paint().sprite(symbolOf(ui, scene.people[scene.own()].portrait, *scene.match.pick),
                      pick.column(0, count));
    if (count == 2)
      ui.paint().sprite(symbolOf(ui, scene.people[scene.own()].portrait, *scene.match.secondThrow),
                        pick.column(1, 2));
  }
  if (button(ui, area, {.id = "ready", .label = tr("Ready"), .flow = Flow::Next})) mode.playInMatch(Ready{});
}

}  // namespace

void drawThrowControls(Classic& mode, Ui& ui, Rect area, const Scene& scene) {
  if (scene.match.prompt == Prompt::Coin) {
    if (button(ui, area.column(0, 2, 3), {.id = "heads", .label = tr("Heads"), .flow = Flow::Choice}))
      mode.playInMatch(CallCoin{true});
    if (button(ui, area.column(1, 2, 3), {.id = "tails", .label = tr("Tails"), .flow = Flow::Choice}))
      mode.playInMatch(CallCoin{false});
  } else if (scene.match.prompt == Prompt::SecondThrow) {
    drawThrowButtons<PickSecond>(mode, ui, area, scene, Flow::Choice);
  } else if (scene.match.phase == MatchPhase::GutCheck) {
    drawGutCheck(mode, ui, area, scene);
  } else if (scene.match.phase == MatchPhase::Selection) {
    drawThrowButtons<Pick>(mode, ui, area, scene, Flow::Choice);
  }
}

}  // namespace srps::web::classic
