#include "classic/screens/common/chrome.h"
#include "classic/screens/common/pairings.h"
#include "classic/screens/common/words.h"
#include "classic/screens/match/loot_prompts.h"
#include "classic/screens/match/messages.h"
#include "classic/screens/match/screens.h"
#include "classic/screens/match/spotlight.h"
#include "classic/screens/match/statuses.h"
#include "classic/screens/match/taunts.h"
#include "classic/screens/match/throw_controls.h"
#include "classic/screens/match/tray.h"

namespace srps::web::classic {
namespace {

void drawStatusBar(Classic& mode, Ui& ui, Rect& screen, const ShownMatch& shown) {
  Rect area = menuBar(mode, ui, screen);
  if (shown.isKnockout) area = roundBadge(ui, area, shown.match.format.playersLeft);
  if (ui.isPortrait()) {
    area = area.centred(area.w, 21);
    label(ui, area.cutTop(11),
          textWidth(ui, Font::Small, shown.title) <= area.w ? shown.title : shown.shortTitle, {Font::Small});
    label(ui, area,
          textWidth(ui, Font::Small, shown.detail) <= area.w ? shown.detail : bestOf(shown.match.format),
          {Font::Small, ink::quiet});
  } else {
    label(ui, area.cutLeft(std::min(textWidth(ui, Font::Heading, shown.title), area.w - 100), 6), shown.title,
          {Font::Heading});
    label(ui, area, shown.detail, {Font::Small, ink::quiet, Align::Right});
  }
}

/// Over the rival's portrait.
void scoutingButton(Classic& mode, Ui& ui, Rect portrait) {
  const std::function<void()> scout = mode.source().scouting();
  if (!scout) return;
  if (ui.control({.id = "scouting", .label = tr("Scouting page"), .actions = {InputAction::Scouting}},
                 portrait)
          .activated)
    scout();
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
  void operator()(Classic& mode, Ui& ui) {
    ui.nameScreen("match");
    const ShownMatch shown = mode.source().match();
    const Scene scene = sceneOf(mode.content(), ui, shown);
    const bool isWaiting = scene.moment.beat == Beat::Waiting;
    const bool isOver = scene.match.phase == MatchPhase::Over;
    ui.speaker().setMusic(scene.match.format.playersLeft == 2 ? "final" : "match");
    soundBeat(ui, scene);
    if (!isWaiting || isOver || taunts_.isWheelOpen()) mode.holdJessie();

    if (isWaiting && LootPrompts::isNeeded(scene.match)) {
      ui.covered([&] { drawTable(mode, ui, shown, scene); }, true);
      lootPrompts_.draw(mode, ui, scene.match);
    } else if (taunts_.isWheelOpen()) {
      ui.covered([&] { drawTable(mode, ui, shown, scene); });
      taunts_.drawWheel(ui, scene);
    } else {
      drawTable(mode, ui, shown, scene);
      if (isWaiting && isOver && !ui.isCovered()) mode.source().showResult();
    }
  }

 private:
  Scene sceneOf(const Content& content, Ui& ui, const ShownMatch& shown) {
    const Moment moment = playback_.advance(content, shown.match.events, shown.match.seat, ui.clock());
    if (moment.beat == Beat::Waiting) settled_ = shown.match;
    return {content, settled_, moment, shown.people, roundsOf(moment.shown, shown.match.seat), shown.venue};
  }

  void drawTable(Classic& mode, Ui& ui, const ShownMatch& shown, const Scene& scene) {
    drawMenuBackdrop(ui);
    Rect room = ui.bounds();
    drawStatusBar(mode, ui, room, shown);
    const Layout layout = layOut(ui, room, scene.match);
    const Per<Seat, Rect> portraits = drawStage(ui, layout.stage, scene);
    drawMessageBox(mode, ui, layout.messages, scene, taunts_.exchange(scene), speechPager_);

    if (scene.moment.beat != Beat::Waiting) {
      ui.covered([&] { drawTray(mode, ui, layout.tray, scene); });
      const bool tapped =
          ui.control({.id = "stage", .label = tr("Skip the animation")}, layout.stage).activated;
      if (button(ui, layout.controls, {.id = "skip", .label = tr("Skip"), .flow = Flow::Next},
                 &shades::grey) ||
          tapped)
        playback_.skip();
      return;
    }
    taunts_.drawButton(ui, portraits[scene.own()]);
    scoutingButton(mode, ui, portraits[scene.rival()]);
    const Rect statuses = Rect(layout.stage).cutBottom(std::max(ui.tap(), statusStripHeight));
    if (ui.control({.id = "effects", .label = tr("Running effects"), .actions = {InputAction::Effects}},
                   statuses)
            .activated)
      mode.visit(matchLogScreen(LogTab::Effects));
    drawTray(mode, ui, layout.tray, scene);
    drawThrowControls(mode, ui, layout.controls, scene);
  }

  Playback playback_;
  MatchView settled_;
  LootPrompts lootPrompts_;
  Taunts taunts_;
  Pager speechPager_;
};

}  // namespace

Screen matchScreen() { return MatchScreen(); }

}  // namespace srps::web::classic
