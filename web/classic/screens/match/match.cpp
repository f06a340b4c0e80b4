#include "classic/screens/common/chrome.h"
#include "classic/screens/common/pairings.h"
#include "classic/screens/common/words.h"
#include "classic/screens/match/loot_tray.h"
#include "classic/screens/match/messages.h"
#include "classic/screens/match/screens.h"
#include "classic/screens/match/spotlight.h"
#include "classic/screens/match/stage.h"
#include "classic/screens/match/statuses.h"
#include "classic/screens/match/taunts.h"
#include "classic/screens/match/throw_controls.h"
#include "classic/screens/match/tray.h"

namespace srps::web::classic {
namespace {

void drawStatusBar(Classic& mode, Ui& ui, Rect& screen, const ShownMatch& shown) {
  Rect area = menuBar(mode, ui, screen);
  if (shown.isInBracket) area = roundBadge(ui, area, shown.match.format.playersLeft);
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

/// Over the rival's face.
void scoutingButton(Classic& mode, Ui& ui, Rect portrait) {
  const std::function<void()> scout = mode.source().scouting();
  if (!scout) return;
  if (ui.control({.id = "scouting",
                  .label = tr("Scouting page"),
                  .actions = {InputAction::Scouting},
                  .isIcon = true},
                 portrait)
          .activated)
    scout();
  ui.paint().sprite("icon/book", Point{portrait.right() - 4, portrait.y + 1});
}

struct Layout {
  Rect stage;
  Rect messages;
  TrayPlaces trays;
  Rect controls;
};

Layout layOut(Ui& ui, Rect room, const Scene& scene) {
  Layout layout;
  if (ui.isPortrait()) {
    // What a tall screen has to spare goes to the thumb and the words, so that the two fill their venue.
    layout.controls = room.cutBottom(std::clamp(room.h - 385, 47, 76)).inset(3, 2);
    if (!scene.billing.isSparring) layout.trays = cutTrays(ui, room, scene.match);
    layout.messages = room.cutBottom(std::max(std::clamp(room.h - 200, 54, 84), room.h - 270)).inset(3, 2);
  } else {
    layout.messages = room.cutBottom(room.h > 230 ? 64 : 54).inset(3, 2);
    layout.controls = layout.messages.cutRight(168, 4);
    if (!scene.billing.isSparring) layout.trays = cutTrays(ui, room, scene.match);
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

    soundBeat(ui, scene);
    if (!isWaiting || isOver || taunts_.isWheelOpen()) mode.holdJessie();

    if (isWaiting && LootTray::isNeeded(scene.match)) {
      ui.covered([&] { drawMatch(mode, ui, shown, scene); }, true);
      mode.holdJessie();
      // What the answer brings has just been seen in the tray.
      if (!ui.isCovered() && lootTray_.draw(mode, ui, scene.match)) mode.later([this] { playback_.skip(); });
    } else if (taunts_.isWheelOpen()) {
      ui.covered([&] { drawMatch(mode, ui, shown, scene); });
      taunts_.drawWheel(ui, scene);
    } else {
      drawMatch(mode, ui, shown, scene);
      if (isWaiting && isOver && !ui.isCovered()) mode.source().showResult();
    }
  }

 private:
  Scene sceneOf(const Content& content, Ui& ui, const ShownMatch& shown) {
    const Moment moment = playback_.advance(content, shown, ui.clock());
    if (moment.beat == Beat::Waiting) settled_ = shown.match;
    return {content,     settled_,     moment, shown.people, roundsOf(moment.shown, shown.match.seat),
            shown.venue, shown.billing};
  }

  void drawMatch(Classic& mode, Ui& ui, const ShownMatch& shown, const Scene& scene) {
    drawMenuBackdrop(ui);
    Rect room = ui.bounds();
    drawStatusBar(mode, ui, room, shown);
    const Layout layout = layOut(ui, room, scene);
    const StagePlaces places = drawStage(ui, layout.stage, scene);
    drawMessageBox(mode, ui, layout.messages, scene, taunts_.exchange(scene), speechPager_);

    if (scene.moment.beat != Beat::Waiting) {
      ui.covered([&] { drawTrays(mode, ui, layout.trays, scene); });
      const bool tapped =
          ui.control({.id = "stage", .label = tr("Skip the animation")}, layout.stage).activated;
      if (button(ui, layout.controls, {.id = "skip", .label = tr("Skip"), .flow = Flow::Next},
                 &shades::grey) ||
          tapped)
        playback_.skip();
      return;
    }
    taunts_.drawButton(ui, places.faces[scene.own()]);
    scoutingButton(mode, ui, places.faces[scene.rival()]);

    if (ui.control({.id = "effects", .label = tr("Running effects"), .actions = {InputAction::Effects}},
                   places.effects)
            .activated)
      mode.visit(matchLogScreen(LogTab::Effects));
    drawTrays(mode, ui, layout.trays, scene);
    drawThrowControls(mode, ui, layout.controls, scene);
  }

  Playback playback_;
  MatchView settled_;
  LootTray lootTray_;
  Taunts taunts_;
  Pager speechPager_;
};

}  // namespace

Screen matchScreen() { return MatchScreen(); }

}  // namespace srps::web::classic
