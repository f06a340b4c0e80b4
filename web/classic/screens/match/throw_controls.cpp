#include "classic/screens/match/throw_controls.h"

#include "classic/screens/common/effects.h"
#include "classic/screens/common/people.h"
#include "classic/screens/common/words.h"
#include "ui/buttons.h"

namespace srps::web {
namespace {

template <class Action>
void drawThrowButtons(Game& game, Ui& ui, Rect area, const Scene& scene, Flow flow) {
  const std::array<std::vector<std::string_view>, 3> keys{{{"r", "1"}, {"p", "2"}, {"s", "3"}}};
  for (const Throw sign : every<Throw>()) {
    const auto index = static_cast<int>(sign);
    const bool isPicked = scene.match.pick == sign;
    const Control spec{
        .id = concat("throw-", nameOf(sign)),
        .label = throwName(sign),
        .flow = isPicked ? Flow::None : flow,
        .keys = keys[index],
        .selected = isPicked,
        .takesFocus = !scene.match.pick && !scene.rounds.empty() && scene.rounds.back().own == sign};
    ButtonFace face = blankButton(ui, area.column(index, 3, 2), spec, &shades::blue);
    if (isPicked) ui.paint().outline(area.column(index, 3, 2).inset(1), colour::gold3);
    const bool isNamed = face.content.w >= 44;
    Rect content = face.content.centred(face.content.w, isNamed ? 37 : 25);
    ui.paint().sprite(symbolOf(ui, scene.people[playerSeat].portrait, sign), content.cutTop(25));
    face.style.font = Font::Body;
    if (isNamed) label(ui, content, spec.label, face.style);
    if (isPicked) ui.paint().sprite("icon/check", Point{face.content.right() - 10, face.content.y});
    if (scene.match.secondThrow == sign) cornerBadge(ui, face.content, "2nd", ink::gold);
    if (!face.activated) continue;
    if (!isPicked) game.play(Action{sign});
    ui.resetFocus();  // on to Ready, even where the throws stay to be changed
  }
}

void drawGutCheck(Game& game, Ui& ui, Rect area, const Scene& scene) {
  if (scene.match.mayChange) {
    drawThrowButtons<ChangeThrow>(game, ui, area.cutLeft(area.w * 5 / 8, 3), scene, Flow::None);
  } else {
    const Rect pick = area.cutLeft(area.w / 3, 3);
    well(ui.paint(), pick, colour::gold2);
    const int count = scene.match.secondThrow ? 2 : 1;
    ui.paint().sprite(symbolOf(ui, scene.people[playerSeat].portrait, *scene.match.pick),
                      pick.column(0, count));
    if (count == 2)
      ui.paint().sprite(symbolOf(ui, scene.people[playerSeat].portrait, *scene.match.secondThrow),
                        pick.column(1, 2));
  }
  if (button(ui, area, {.id = "ready", .label = "Ready", .flow = Flow::Next})) game.play(Ready{});
}

}  // namespace

void drawThrowControls(Game& game, Ui& ui, Rect area, const Scene& scene) {
  if (scene.match.prompt == Prompt::Coin) {
    if (button(ui, area.column(0, 2, 3), {.id = "heads", .label = "Heads", .flow = Flow::Choice}))
      game.play(CallCoin{true});
    if (button(ui, area.column(1, 2, 3), {.id = "tails", .label = "Tails", .flow = Flow::Choice}))
      game.play(CallCoin{false});
  } else if (scene.match.prompt == Prompt::SecondThrow) {
    drawThrowButtons<PickSecond>(game, ui, area, scene, Flow::Choice);
  } else if (scene.match.phase == MatchPhase::GutCheck) {
    drawGutCheck(game, ui, area, scene);
  } else if (scene.match.phase == MatchPhase::Selection) {
    drawThrowButtons<Pick>(game, ui, area, scene, Flow::Choice);
  }
}

}  // namespace srps::web
