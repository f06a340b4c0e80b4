#include "screens/common/chrome.h"
#include "screens/common/pairings.h"
#include "screens/common/people.h"
#include "screens/common/words.h"
#include "screens/match/history.h"
#include "screens/screens.h"

namespace srps::web {
namespace {

void drawMessages(Ui& ui, Rect area, const Scene& scene) {
  Rect box = panel(ui.paint(), area).inset(0, -2);
  const auto say = [&](std::string_view heading, const std::string& text) {
    label(ui, box.cutTop(11), heading, {Font::Small, ink::gold});
    paragraph(ui, box, text);
  };
  if (scene.showsResult()) {
    const bool isWaiting = scene.moment.beat == Beat::Waiting;
    say(isWaiting ? "Pick your throw" : "Result", describeRound(scene.rounds.back()));
  } else if (scene.moment.beat != Beat::Waiting) {
    say("Countdown", "Rock, paper, scissors…");
  } else if (scene.match.phase == MatchPhase::GutCheck) {
    say("Gut Check", concat("You are locked in on ", throwName(*scene.match.pick), "."));
  } else {
    say(scene.people[rivalSeat].name, concat("\"", scene.people[rivalSeat].greeting, "\""));
  }
}

void drawThrowButtons(Game& game, Ui& ui, Rect area, const Scene& scene) {
  const std::array<std::vector<std::string_view>, 3> keys{{{"r", "1"}, {"p", "2"}, {"s", "3"}}};
  for (const Throw sign : every<Throw>()) {
    const auto index = static_cast<int>(sign);
    const Control spec{.id = concat("throw-", nameOf(sign)),
                       .label = throwName(sign),
                       .flow = Flow::Choice,
                       .keys = keys[index],
                       .takesFocus = !scene.rounds.empty() && scene.rounds.back().own == sign};
    ButtonFace face = blankButton(ui, area.column(index, 3, 3), spec);
    Rect content = face.content.centred(face.content.w, 37);
    ui.paint().sprite(symbolOf(ui, scene.people[playerSeat].portrait, sign), content.cutTop(25));
    face.style.font = Font::Body;
    label(ui, content, spec.label, face.style);
    if (face.activated) game.play(Pick{sign});
  }
}

void drawReadyButton(Game& game, Ui& ui, Rect area, const Scene& scene) {
  const Rect pick = area.cutLeft(area.w / 3, 3);
  well(ui.paint(), pick, colour::gold2);
  ui.paint().sprite(symbolOf(ui, scene.people[playerSeat].portrait, *scene.match.pick), pick);
  ButtonFace face = blankButton(ui, area, {.id = "ready", .label = "Ready", .flow = Flow::Next});
  label(ui, face.content, "Ready!", face.style);
  if (face.activated) game.play(Ready{});
}

class MatchScreen {
 public:
  void operator()(Game& game, Ui& ui) {
    ui.nameScreen("match");
    const CareerView career = game.career();
    Scene scene{career.match(),
                {},
                {{career.persona(playerId), career.persona(career.opponent())}},
                {},
                career.tier()};
    scene.moment = playback_.advance(scene.match.events, ui.clock());
    scene.rounds = roundsOf(scene.moment.shown, playerSeat);

    drawMenuBackdrop(ui);
    Rect stage = ui.bounds();
    const Rect status = roundBadge(ui, menuBar(game, ui, stage), scene.match.format.playersLeft);
    drawStatus(ui, status, career, scene.match.format);

    Rect messages = stage.cutBottom(ui.isPortrait() ? 120 : 57).inset(3);
    const Rect controls = ui.isPortrait() ? messages.cutBottom(54, 4) : messages.cutRight(168, 4);
    drawStage(ui, stage, scene);
    drawMessages(ui, messages, scene);
    drawControls(game, ui, controls, scene);
    if (scene.moment.beat != Beat::Waiting &&
        ui.control({.id = "stage", .label = "Skip the animation"}, stage).activated)
      playback_.skip();
  }

 private:
  static void drawStatus(Ui& ui, Rect area, const CareerView& career, MatchFormat format) {
    const std::string season = concat("Season ", career.progress().season, ", ", bestOf(format));
    const std::string tournament = tournamentName(career, career.tier());
    if (ui.isPortrait()) {
      area = area.centred(area.w, 21);
      label(ui, area.cutTop(11), tournament, {Font::Small});
      label(ui, area, season, {Font::Small, ink::quiet});
    } else {
      label(ui, area.cutLeft(std::min(textWidth(ui, Font::Heading, tournament), area.w - 100), 6), tournament,
            {Font::Heading});
      label(ui, area, season, {Font::Small, ink::quiet, Align::Right});
    }
  }

  void drawControls(Game& game, Ui& ui, Rect area, const Scene& scene) {
    if (scene.moment.beat != Beat::Waiting) {
      if (button(ui, area, {.id = "skip", .label = "Skip", .flow = Flow::Next}, &shades::grey))
        playback_.skip();
    } else if (scene.match.phase == MatchPhase::Selection) {
      drawThrowButtons(game, ui, area, scene);
    } else if (scene.match.phase == MatchPhase::GutCheck) {
      drawReadyButton(game, ui, area, scene);
    } else if (!ui.isCovered()) {
      showCareer(game);
    }
  }

  Playback playback_;
};

}  // namespace

Screen matchScreen() { return MatchScreen(); }

}  // namespace srps::web
