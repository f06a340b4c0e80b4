#include "app/screens.h"
#include "circuit/screens/common/blurbs.h"
#include "circuit/screens/common/words.h"
#include "circuit/screens/screens.h"
#include "core/text.h"
#include "ui/scroll.h"

namespace srps::web::circuit {
namespace {

void schoolButton(Circuit& mode, Ui& ui, Rect& flow, int index) {
  const Content& content = mode.content();
  const School& school = content.schools[index];
  const Ability& relic = content.relics[school.relic];
  const Blurb blurb{concat("relic/", relic.id), tr(school.name), tr(school.text),
                    tr("{name}. {effect}", {{"name", relic.name}, {"effect", describe(relic)}})};
  if (!blurbButton(ui, flow, {.id = concat("school-", school.id), .label = "", .flow = Flow::Choice}, blurb))
    return;
  mode.change([&content, index](Profile& profile) { profile.begin(content, index, bridge::randomWord()); });
  bridge::askToKeepStorage();
  showRun(mode, Transition::Iris);
}

/// The run in hand has no index.
void resumeButton(Circuit& mode, Ui& ui, Rect& flow, const Run& run, std::optional<int> shelved) {
  const RunView& view = run.view();
  const World& world = mode.content().worlds[view.worlds.back()];
  const Blurb blurb{
      concat("portal/", world.id), shelved ? tr("Back to an earlier run") : tr("Back to your run"),
      tr("{school} in the {world}, with {life} life and {bouts, plural, one {# bout} other {# bouts}} won.",
         {{"school", mode.content().schools[view.school].name},
          {"world", world.name},
          {"life", view.holdings.life},
          {"bouts", view.bouts}})};
  if (!blurbButton(ui, flow, {.id = shelved ? concat("resume-", *shelved) : "resume", .label = ""}, blurb))
    return;
  mode.change([shelved](Profile& profile) {
    if (shelved) profile.resume(*shelved);
  });
  showRun(mode, Transition::Iris);
}

void drawOptions(Circuit& mode, Ui& ui, Rect& flow) {
  const Profile& profile = mode.profile();
  Rect row = flow.cutTop(std::max(ui.tap(), 26), 3);
  const ButtonFace tone =
      blankButton(ui, row.cutLeft(std::max(ui.tap(), 40), 3),
                  {.id = "skin", .label = tr("Change your skin tone"), .repeats = true, .isIcon = true});
  ui.paint().clipped(tone.content,
                     [&] { ui.paint().sprite(concat("grip/", mode.skin(), "/rock"), tone.content); });
  if (tone.activated)
    mode.change([count = mode.skinCount()](Profile& own) { own.skin = (own.skin + 1) % count; });
  const bool isAllOpen = profile.runsPlayed + 1 >= sizeOf(mode.content().tuning.steps);
  if (plainButton(ui, row.column(0, isAllOpen ? 1 : 2, 3), {.id = "guide", .label = tr("How to play")}))
    mode.visit(guideScreen());
  if (!isAllOpen &&
      plainButton(ui, row.column(1, 2, 3),
                  {.id = "open-everything",
                   .label = profile.opensEverything ? tr("All rules: on") : tr("All rules: off"),
                   .selected = profile.opensEverything}))
    mode.change([](Profile& own) { own.opensEverything = !own.opensEverything; });
  if (profile.runsPlayed > 0)
    textRow(ui, flow,
            tr("Runs finished: {played}. Won: {won}.",
               {{"played", profile.runsPlayed}, {"won", profile.runsWon}}),
            {Font::Small, ink::quiet, Align::Centre});
}

void drawDoor(Circuit& mode, Ui& ui) {
  ui.nameScreen("circuit-door");
  ui.speaker().setMusic("circuit-map");
  Rect screen = ui.bounds();
  Rect bar = cutBar(ui, screen);
  if (iconButton(ui, bar.cutLeft(ui.tap(), 6),
                 {.id = "back", .label = tr("Back"), .actions = {InputAction::Back}}, "icon/back"))
    mode.app().show(titleScreen());
  settingsButton(mode, ui, bar.cutRight(ui.tap(), 2));
  label(ui, bar, tr("Ring Circuit"), {Font::Heading});
  const Rect scene = ui.isPortrait() ? screen.cutTop(std::clamp(screen.h - 290, 60, 220))
                                     : screen.cutLeft(std::max(screen.w - 280, 120));
  drawWorld(ui, "alley", scene, std::clamp(160 - scene.h / 2 - (scene.h < 110 ? 0 : 30), 0, 130));

  const auto draw = [&](Rect& flow) {
    const Profile& profile = mode.profile();
    if (profile.run && !mode.view().isOver()) resumeButton(mode, ui, flow, mode.run(), std::nullopt);
    headingRow(ui, flow, tr("Choose a school"), Align::Centre);
    for (int index = 0; index < sizeOf(mode.content().schools); ++index) schoolButton(mode, ui, flow, index);
    drawOptions(mode, ui, flow);
    for (int index = 0; index < sizeOf(profile.shelved); ++index)
      resumeButton(mode, ui, flow, profile.shelved[index], index);
  };
  scrollPanel(ui, "door", screen.inset(3).atMostWide(300), draw, {.centred = true});
}

}  // namespace

Screen doorScreen() { return drawDoor; }

}  // namespace srps::web::circuit
