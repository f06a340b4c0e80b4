#include "circuit/screens/front/sharing.h"

#include "app/dialogs.h"
#include "circuit/ringside/common/blurbs.h"
#include "circuit/ringside/common/words.h"
#include "circuit/save/code.h"
#include "circuit/screens/common/chrome.h"
#include "circuit/screens/screens.h"
#include "core/days.h"
#include "core/text.h"

namespace srps::web::circuit {
namespace {

void setupRows(const Circuit& mode, Ui& ui, Rect& flow, const RunSetup& setup) {
  const Content& content = mode.standard();
  const School& school = content.schools[setup.terms.school];
  blurbRow(ui, flow, {content.relics[school.relic].key, tr(school.name), tr(school.text), codeOf(setup)});
  if (setup.terms.heat > 0)
    textRow(ui, flow, tr("At heat {heat}.", {{"heat", setup.terms.heat}}), {.colour = ink::bad});
  if (mode.profile().run && !mode.view().isOver())
    textRow(ui, flow, tr("Your own run is kept, to go back to."), {Font::Small, ink::quiet});
}

void playButtons(Circuit& mode, Ui& ui, Rect buttons, const std::string& verb,
                 const std::function<void()>& play) {
  if (plainButton(ui, buttons.column(0, 2, 3),
                  {.id = "close", .label = tr("Not now"), .actions = {InputAction::Back}}))
    mode.back();
  if (button(ui, buttons.column(1, 2, 3), {.id = "play", .label = verb, .flow = Flow::Next})) play();
}

/// The shelf's place of today's daily run, if it is unfinished: past the end for the run in hand.
std::optional<int> dailyUnderWay(const Profile& profile, int today) {
  if (profile.run && profile.run->view().day == today && !profile.run->view().isOver())
    return sizeOf(profile.shelved);
  const std::vector<int> found = placesWhere(
      sizeOf(profile.shelved), [&](int index) { return profile.shelved[index].view().day == today; });
  return found.empty() ? std::nullopt : std::optional(found.front());
}

void drawDaily(Circuit& mode, Ui& ui) {
  ui.nameScreen("circuit-daily");
  const int today = bridge::today();
  const RunSetup setup = dailySetup(mode.standard(), today);
  const std::optional<int> underWay = dailyUnderWay(mode.profile(), today);
  const bool isPractice = !underWay && mode.profile().lastDaily >= today;
  const Rect buttons = dialogBox(
      ui, {[&](Rect& flow) {
             headingRow(ui, flow, tr("Daily run, {date}", {{"date", codeOfDay(today)}}));
             textRow(ui, flow,
                     isPractice
                         ? tr("You have had today's try, so another is practice. The next comes at {time}.",
                              {{"time", bridge::endOfToday()}})
                         : tr("The same run for everyone, with every rule and stance. Your first try is the "
                              "one that counts."));
             setupRows(mode, ui, flow, setup);
           },
           Trim::Gold});
  const std::string verb = isPractice ? tr("Practise") : tr("Play");
  playButtons(mode, ui, buttons, underWay ? tr("Resume") : verb,
              [&] { underWay ? mode.resume(*underWay) : mode.begin(setup); });
}

void drawCodeForm(Circuit& mode, Ui& ui) {
  ui.nameScreen("circuit-code");
  if (const std::optional<std::string> typed = askForCode(mode, ui, tr("A run's code, or its link:")))
    mode.openDialog(invitationDialog(mode, *typed));
}

}  // namespace

void shareButton(const Circuit& mode, Ui& ui, Rect& flow) {
  if (mode.run().custom() != nullptr) return;
  if (plainButton(ui, flow.cutTop(ui.tap(), 2),
                  {.id = "share", .label = tr("Share {code}", {{"code", codeOf(mode.run().setup())}})})) {
    const Message ending = mode.view().phase == Phase::Won
                               ? msg("Won in {rounds} rounds.")
                               : msg("Fell after {bouts, plural, one {# win} other {# wins}}.");
    const std::string result =
        mode.view().isOver() ? tr(ending.with({{"rounds", mode.view().rounds}, {"bouts", mode.view().bouts}}))
                             : "";
    bridge::offerText(concat(tr("Ring Circuit: {terms}", {{"terms", termsOf(mode.run())}}), "\n", result,
                             result.empty() ? "" : "\n", linkTo(mode.run(), bridge::address())));
  }
  reportCopying(ui, msg("Copied: a link to this very run."));
}

Screen invitationDialog(const Circuit& mode, std::string_view code) {
  const std::optional<RunSetup> setup = setupOf(mode.standard(), code);
  if (!setup)
    return refusal(tr("Not a run's code"),
                   tr("A code has ten letters and digits. One of these is missing or wrong."));
  if (setup == dailySetup(mode.standard(), bridge::today())) return drawDaily;
  return [setup = *setup](Circuit& session, Ui& ui) {
    ui.nameScreen("circuit-invitation");
    const Rect buttons = dialogBox(ui, {[&](Rect& flow) {
                                          headingRow(ui, flow, tr("Play this run?"));
                                          setupRows(session, ui, flow, setup);
                                        },
                                        Trim::Gold});
    playButtons(session, ui, buttons, tr("Play"), [&] { session.begin(setup); });
  };
}

Screen dailyDialog() { return drawDaily; }
Screen codeDialog() { return drawCodeForm; }

}  // namespace srps::web::circuit
