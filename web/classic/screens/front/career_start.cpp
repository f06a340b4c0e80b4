#include "classic/screens/front/career_start.h"

#include "app/chrome.h"
#include "app/screens.h"
#include "classic/screens/career.h"
#include "classic/screens/front/screens.h"
#include "platform/bridge.h"

namespace srps::web::classic {
namespace {

Verdict create(Classic& mode, const Identity& identity, bool skipsLessons) {
  Profiles& profiles = mode.app().profiles();
  const bool isNewcomer = profiles.account() == nullptr;
  if (const Verdict refused = isNewcomer ? profiles.checkNewUsername(identity.name) : Verdict())
    return refused;
  const CareerPrelude prelude{finishedSparring(mode), skipsLessons};
  const auto clearSparring = [&] {
    if (mode.sideGames().get().sparring)
      mode.sideGames().change([](SideGames& games) { games.sparring.reset(); });
  };
  if (isNewcomer) {
    clearSparring();  // while it is still the guest's
    profiles.createAccount(identity.name, freshRecipe());
  }
  if (const Verdict refused = mode.careers().create(identity, bridge::randomWord(), prelude)) return refused;
  clearSparring();
  bridge::askToKeepStorage();
  showCareer(mode);
  // After the career's screen, which would otherwise replace it.
  if (isNewcomer && !profiles.settings().introSeen) mode.later([&mode] { mode.visit(introScreen()); });
  return {};
}

Screen lessonsDialog(std::function<void(bool)> start) {
  return [start = std::move(start)](Classic& mode, Ui& ui) {
    ui.nameScreen("skip-lessons");
    const auto draw = [&](Rect& flow) {
      headingRow(ui, flow, tr("Skip the lessons?"));
      textRow(ui, flow,
              tr("Jessie can leave out what she has already taught you, and still teach anything new."));
    };
    const Rect buttons = dialogBox(ui, {draw});
    const bool hears = button(ui, buttons.column(0, 2, 4), {.id = "hear-lessons", .label = tr("Hear all")});
    const bool skips =
        button(ui, buttons.column(1, 2, 4), {.id = "skip-lessons", .label = tr("Skip"), .flow = Flow::Next});
    if (hears || skips || ui.takeAction(InputAction::Back)) mode.back();
    if (hears || skips) start(skips);
  };
}

}  // namespace

void startCareer(Classic& mode, const Identity& identity, const std::shared_ptr<Verdict>& refused) {
  const auto start = [&mode, identity = identity, refused = refused](bool skipsLessons) {
    mode.later([&mode, identity, refused, skipsLessons] { *refused = create(mode, identity, skipsLessons); });
  };
  *refused = mode.careers().check(identity);
  if (*refused) {
    mode.game().ui().needAnotherPass();
  } else if (mode.profiles().settings().jessie && !mode.careers().lessonsHeard().empty()) {
    mode.openDialog(lessonsDialog(start));
  } else {
    start(false);
  }
}

}  // namespace srps::web::classic
