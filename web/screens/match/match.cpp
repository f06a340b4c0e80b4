#include "screens/common/chrome.h"
#include "screens/common/pairings.h"
#include "screens/common/words.h"
#include "screens/match/loot_prompts.h"
#include "screens/match/messages.h"
#include "screens/match/spotlight.h"
#include "screens/match/statuses.h"
#include "screens/match/throw_controls.h"
#include "screens/match/tray.h"
#include "screens/screens.h"

namespace srps::web {
namespace {

void drawStatusBar(Game& game, Ui& ui, Rect& screen, MatchFormat format) {
  const CareerView career = game.career();
  Rect area = roundBadge(ui, menuBar(game, ui, screen), format.playersLeft);
  const std::string season = concat("Season ", career.progress().season, ", ", bestOf(format));
  const std::string tournament = tournamentName(career, career.tier());
  if (ui.isPortrait()) {
    area = area.centred(area.w, 21);
    label(ui, area.cutTop(11),
          textWidth(ui, Font::Small, tournament) <= area.w ? tournament
                                                           : career.tournamentRules(career.tier()).name,
          {Font::Small});
    label(ui, area, season, {Font::Small, ink::quiet});
  } else {
    label(ui, area.cutLeft(std::min(textWidth(ui, Font::Heading, tournament), area.w - 100), 6), tournament,
          {Font::Heading});
    label(ui, area, season, {Font::Small, ink::quiet, Align::Right});
  }
}

struct Layout {
  Rect stage;
  Rect messages;
  Rect tray;
  Rect controls;
};

Layout layOut(Ui& ui, Rect room, const MatchView& match) {
  Layout layout;
  if (ui.isPortrait()) {
    layout.controls = room.cutBottom(room.h > 400 ? 60 : 47).inset(3, 2);
    layout.tray = cutTray(ui, room, match);
    layout.messages = room.cutBottom(std::clamp(room.h - 190, 54, 94)).inset(3, 2);
  } else {
    layout.messages = room.cutBottom(room.h > 230 ? 64 : 54).inset(3, 2);
    layout.controls = layout.messages.cutRight(168, 4);
    layout.tray = cutTray(ui, room, match);
  }
  layout.stage = room;
  return layout;
}

class MatchScreen {
 public:
  void operator()(Game& game, Ui& ui) {
    ui.nameScreen("match");
    const Scene scene = sceneOf(game, ui);
    const bool isWaiting = scene.moment.beat == Beat::Waiting;
    const bool isOver = scene.match.phase == MatchPhase::Over;
    ui.speaker().setMusic(scene.match.format.playersLeft == 2 ? "final" : "match");
    soundBeat(ui, scene);
    if (!isWaiting || isOver) game.holdJessie();

    if (isWaiting && LootPrompts::isNeeded(scene.match)) {
      ui.covered([&] { drawTable(game, ui, scene); }, true);
      lootPrompts_.draw(game, ui, scene.match);
      return;
    }
    drawTable(game, ui, scene);
    if (isWaiting && isOver && !ui.isCovered()) showCareer(game);
  }

 private:
  Scene sceneOf(Game& game, Ui& ui) {
    const CareerView career = game.career();
    MatchView latest = career.match();
    const Moment moment = playback_.advance(game.content(), latest.events, ui.clock());
    if (moment.beat == Beat::Waiting) settled_ = std::move(latest);
    return {game.content(),
            settled_,
            moment,
            {{career.persona(playerId), career.persona(career.opponent())}},
            roundsOf(moment.shown, playerSeat),
            career.tier()};
  }

  void drawTable(Game& game, Ui& ui, const Scene& scene) {
    drawMenuBackdrop(ui);
    Rect room = ui.bounds();
    drawStatusBar(game, ui, room, scene.match.format);
    const Layout layout = layOut(ui, room, scene.match);
    drawStage(ui, layout.stage, scene);
    drawMessageBox(game, ui, layout.messages, scene);

    if (scene.moment.beat != Beat::Waiting) {
      ui.covered([&] { drawTray(game, ui, layout.tray, scene); });
      const bool tapped = ui.control({.id = "stage", .label = "Skip the animation"}, layout.stage).activated;
      if (button(ui, layout.controls, {.id = "skip", .label = "Skip", .flow = Flow::Next}, &shades::grey) ||
          tapped)
        playback_.skip();
      return;
    }
    const Rect statuses = Rect(layout.stage).cutBottom(std::max(ui.tap(), statusStripHeight));
    if (ui.control({.id = "effects", .label = "Running effects", .keys = {"e"}}, statuses).activated)
      game.visit(matchLogScreen(LogTab::Effects));
    drawTray(game, ui, layout.tray, scene);
    drawThrowControls(game, ui, layout.controls, scene);
  }

  Playback playback_;
  MatchView settled_;
  LootPrompts lootPrompts_;
};

}  // namespace

Screen matchScreen() { return MatchScreen(); }

}  // namespace srps::web
