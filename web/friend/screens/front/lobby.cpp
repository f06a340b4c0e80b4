#include "app/dialogs.h"
#include "friend/screens/front/chrome.h"
#include "friend/screens/link/link_sitting.h"
#include "friend/screens/screens.h"
#include "friend/screens/shared/shared_sitting.h"
#include "friend/screens/words.h"

namespace srps::web::versus {
namespace {

/// There is one match on a device at a time, so a new one asks before it replaces another.
void unlessUnderWay(Friend& mode, std::function<void()> start) {
  if (!mode.matches().get().shared) {
    mode.later(std::move(start));
    return;
  }
  const Question question{"friend-abandon", tr("Start another?"),
                          tr("The match on this device is not over. A new one takes its place."), "abandon",
                          tr("Start")};
  mode.openDialog(confirmation(question, [&mode, start = std::move(start)] { mode.later(start); }));
}

void deviceRows(Friend& mode, Ui& ui, Rect& flow) {
  const std::optional<SharedRecord>& underWay = mode.matches().get().shared;
  headingRow(ui, flow, tr("On this device"));
  if (underWay) {
    if (button(ui, flow.cutTop(ui.tap(), 2), {.id = "resume", .label = tr("Resume"), .flow = Flow::Next}))
      mode.later(
          [&mode, record = *underWay] { mode.sitDown(std::make_shared<SharedSitting>(mode, record)); });
    textRow(ui, flow,
            tr("{host} against {guest}. {terms}", {{"host", underWay->players[Party::Host]},
                                                   {"guest", underWay->players[Party::Guest]},
                                                   {"terms", termsText(underWay->terms)}}),
            {Font::Small, ink::quiet});
  }
  const Rect row = flow.cutTop(std::max(ui.tap(), 28), 2);
  if (plainButton(
          ui, row.column(0, 2, 2),
          {.id = "bare-hands", .label = tr("Bare hands"), .flow = underWay ? Flow::None : Flow::Next}))
    unlessUnderWay(mode, [&mode] { SharedSitting::begin(mode, {}, sharedNamesOf(mode)); });
  if (plainButton(ui, row.column(1, 2, 2), {.id = "with-rings", .label = tr("With rings")}))
    unlessUnderWay(mode, [&mode] { mode.visit(setupScreen(false)); });
  textRow(ui, flow, tr("Bare hands take a minute. With rings, you each draft a build first."),
          {Font::Small, ink::quiet});
}

void linkRows(Friend& mode, Ui& ui, Rect& flow) {
  const Matches& matches = mode.matches().get();
  headingRow(ui, flow, tr("By link"));
  textRow(ui, flow, tr(relayNotice()), {Font::Small, ink::quiet});
  const Rect row = flow.cutTop(ui.tap(), 2);
  const Verdict full = matches.checkRoomForLink();
  if (plainButton(ui, row.column(0, 2, 2),
                  {.id = "invite", .label = tr("Invite"), .whyDisabled = full ? tr(reasonOf(full)) : ""}))
    mode.visit(setupScreen(true));
  if (plainButton(ui, row.column(1, 2, 2), {.id = "enter-code", .label = tr("Enter a code")}))
    mode.openDialog(codeDialog());
  for (const LinkRecord& link : matches.links) {
    const bool needsPlayer = link.standing() == Standing::YourMove || link.standing() == Standing::Unsent;
    const Shades& quiet = link.own.ending ? shades::grey : shades::violet;
    if (plainButton(ui, flow.cutTop(std::max(ui.tap(), 26), 2),
                    {.id = concat("match-", &link - matches.links.data()), .label = tr(standingText(link))},
                    needsPlayer ? &shades::green : &quiet))
      mode.visit(libraryScreen([&mode, link = link] { LinkSitting::resume(mode, link); }));
  }
}

void otherRows(Friend& mode, Ui& ui, Rect& flow) {
  const Rect row = flow.cutTop(ui.tap());
  const int count = post::hasRelays() ? 2 : 1;
  if (plainButton(ui, row.column(0, count, 2), {.id = "people", .label = tr("People met")}))
    mode.visit(peopleScreen());
  if (count > 1 && plainButton(ui, row.column(1, count, 2), {.id = "send-save", .label = tr("Send a save")}))
    mode.app().modes().whenAllAreRunning([&mode] { mode.visit(sendScreen()); });
}

void drawLobby(Friend& mode, Ui& ui) {
  ui.nameScreen("friend");
  const Rect body = frontPage(mode, ui, tr("Play a friend"), Flow::None);
  std::vector<Card> cards{{[&](Rect& flow) { deviceRows(mode, ui, flow); }, Trim::Gold}};
  if (post::hasRelays()) cards.push_back({[&](Rect& flow) { linkRows(mode, ui, flow); }});
  cards.push_back({[&](Rect& flow) { otherRows(mode, ui, flow); }});
  drawCards(ui, "lobby", body, cards);
}

}  // namespace

Screen lobbyScreen() { return drawLobby; }

}  // namespace srps::web::versus
