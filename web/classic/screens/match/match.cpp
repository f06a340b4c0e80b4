#include "classic/screens/common/chrome.h"
#include "classic/screens/common/pairings.h"
#include "classic/screens/common/words.h"
#include "classic/screens/match/shown_match.h"
#include "classic/screens/match/loot_prompts.h"
#include "classic/screens/match/messages.h"
#include "classic/screens/match/spotlight.h"
#include "classic/screens/match/statuses.h"
#include "classic/screens/match/taunts.h"
#include "classic/screens/match/throw_controls.h"
#include "classic/screens/match/tray.h"
#include "classic/screens/screens.h"

namespace srps::web {
namespace {

void drawStatusBar(Game& game, Ui& ui, Rect& screen, const ShownMatch& shown) {
  Rect area = menuBar(game, ui, screen);
  if (shown.isKnockout) area = roundBadge(ui, area, shown.match.format.playersLeft);
  if (ui.isPortrait()) {
    area = area.centred(area.w, 21);
    label(ui, area.cutTop(11),
          textWidth(ui, Font::Small, shown.title) <= area.w ? shown.title : shown.shortTitle, {Font::Small});
    label(ui, area, shown.detail, {Font::Small, ink::quiet});
  } else {
    label(ui, area.cutLeft(std::min(textWidth(ui, Font::Heading, shown.title), area.w - 100), 6), shown.title,
          {Font::Heading});
    label(ui, area, shown.detail, {Font::Small, ink::quiet, Align::Right});
  }
}

/// Over the rival's portrait. Only a career keeps a scouting book.
void scoutingButton(Game& game, Ui& ui, Rect portrait) {
  if (game.sideGame()) return;
  if (ui.control({.id = "scouting", .label = "Scouting page", .keys = {"b"}}, portrait).activated)
    game.visit(scoutPageScreen(game.chronicle().scoutPage(game.career().opponent())));
  ui.paint().sprite("icon/book", Point{portrait.x, portrait.y + 1});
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
    const ShownMatch shown = shownMatchOf(game);
    const Scene scene = sceneOf(game.content(), ui, shown);
    const bool isWaiting = scene.moment.beat == Beat::Waiting;
    const bool isOver = scene.match.phase == MatchPhase::Over;
    ui.speaker().setMusic(scene.match.format.playersLeft == 2 ? "final" : "match");
    soundBeat(ui, scene);
    if (!isWaiting || isOver || taunts_.isWheelOpen()) game.holdJessie();

    if (isWaiting && LootPrompts::isNeeded(scene.match)) {
      ui.covered([&] { drawTable(game, ui, shown, scene); }, true);
      lootPrompts_.draw(game, ui, scene.match);
    } else if (taunts_.isWheelOpen()) {
      ui.covered([&] { drawTable(game, ui, shown, scene); });
      taunts_.drawWheel(ui, scene);
    } else {
      drawTable(game, ui, shown, scene);
      if (isWaiting && isOver && !ui.isCovered()) showResult(game);
    }
  }

 private:
  static void showResult(Game& game) {
    if (game.sideGame()) {
      game.show(matchResultScreen(), Transition::Checkerboard);
    } else {
      showCareer(game);
    }
  }

  Scene sceneOf(const Content& content, Ui& ui, const ShownMatch& shown) {
    const Moment moment = playback_.advance(content, shown.match.events, ui.clock());
    if (moment.beat == Beat::Waiting) settled_ = shown.match;
    return {content, settled_, moment, shown.people, roundsOf(moment.shown, playerSeat), shown.venue};
  }

  void drawTable(Game& game, Ui& ui, const ShownMatch& shown, const Scene& scene) {
    drawMenuBackdrop(ui);
    Rect room = ui.bounds();
    drawStatusBar(game, ui, room, shown);
    const Layout layout = layOut(ui, room, scene.match);
    const Per<Seat, Rect> portraits = drawStage(ui, layout.stage, scene);
    drawMessageBox(game, ui, layout.messages, scene, taunts_.exchange(scene), speechPager_);

    if (scene.moment.beat != Beat::Waiting) {
      ui.covered([&] { drawTray(game, ui, layout.tray, scene); });
      const bool tapped = ui.control({.id = "stage", .label = "Skip the animation"}, layout.stage).activated;
      if (button(ui, layout.controls, {.id = "skip", .label = "Skip", .flow = Flow::Next}, &shades::grey) ||
          tapped)
        playback_.skip();
      return;
    }
    taunts_.drawButton(ui, portraits[playerSeat]);
    scoutingButton(game, ui, portraits[rivalSeat]);
    const Rect statuses = Rect(layout.stage).cutBottom(std::max(ui.tap(), statusStripHeight));
    if (ui.control({.id = "effects", .label = "Running effects", .keys = {"e"}}, statuses).activated)
      game.visit(matchLogScreen(LogTab::Effects));
    drawTray(game, ui, layout.tray, scene);
    drawThrowControls(game, ui, layout.controls, scene);
  }

  Playback playback_;
  MatchView settled_;
  LootPrompts lootPrompts_;
  Taunts taunts_;
  Pager speechPager_;
};

}  // namespace

Screen matchScreen() { return MatchScreen(); }

}  // namespace srps::web
