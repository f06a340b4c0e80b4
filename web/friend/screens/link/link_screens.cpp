#include "app/dialogs.h"
#include "friend/screens/link/link_sitting.h"
#include "friend/screens/match/parts.h"
#include "friend/screens/screens.h"
#include "friend/screens/words.h"

namespace srps::web::versus {

Note LinkSitting::status() const {
  const std::string name = players()[rivalOf(viewer())];
  const auto saying = [&](const char* mark, const Message& text, Colour colour) {
    return Note{mark, tr(text.with({{"name", name}})), colour};
  };
  const bool hasPeerChosen = record().peer && record().peer->hasChosen(record().step());
  const Standing standing = record().standing();
  if (unsent_)
    return saying("icon/warning",
                  msg("Your move has not gone out, and will not until this browser has room to save it."),
                  ink::bad);
  if (standing == Standing::Unsent || standing == Standing::Over)
    return isCutOff_ ? saying("icon/warning",
                              msg("Your move has not gone out: no relay is taking it. It is saved, and the "
                                  "game keeps trying."),
                              ink::bad)
                     : saying("mark/wait", msg("Sending your move…"), ink::plain);
  if (isCutOff_)
    return saying("icon/warning",
                  msg("No relay can be reached, so there is no news of {name}. The game keeps trying."),
                  ink::bad);
  if (standing == Standing::Elsewhere)
    return saying("mark/lock",
                  msg("You made this move on another device, or since this save. Open the match there."),
                  ink::gold);
  if (standing == Standing::YourMove)
    return hasPeerChosen ? saying("icon/point", msg("{name} has chosen, and is waiting for you."), ink::gold)
                         : saying("mark/wait", msg("{name} has not chosen yet."), ink::quiet);
  if (record().step() == 0)
    return saying("icon/check", msg("You are in. Waiting for {name} to open the match."), ink::good);
  return saying("icon/check",
                hasPeerChosen ? msg("Your move has gone out. Waiting for {name} to come back and reveal.")
                              : msg("Your move has gone out. Waiting for {name} to choose."),
                ink::good);
}

void LinkSitting::drawTurn(Ui& ui) {
  if (!record().peer) {
    drawInvitation(ui);
  } else if (record().standing() != Standing::YourMove || match().turn() == Turn::Tossing) {
    drawWaiting(ui);
  } else if (match().turn() == Turn::Drafting) {
    drawDraft(*this, ui, {status()});
  } else {
    drawChoice(*this, ui, choosing_, {status()});
  }
}

void LinkSitting::withdraw() {
  mode().getUp(true);
  mode().later([&mode = mode(), room = record().invitation] {
    mode.matches().change([&](Matches& matches) { matches.forget(room); });
  });
}

/// The invitation is its own test message: it is offered only once a relay has given it back.
void LinkSitting::drawInvitation(Ui& ui) {
  Rect body = matchPage(*this, ui, tr("Invite a friend"));
  if (record().progressOut > 0) {
    ui.nameScreen("friend-invitation");
    if (!inviting_) inviting_.emplace(record().invitation, 30 * secondsADay);
    inviting_->draw(
        ui, body,
        msg("The first friend to open this takes the seat. You can leave, and come back when they have."),
        msg("{name} wants a game of Superhuman Rock Paper Scissors.", {{"name", record().own.who.name}}));
    return;
  }
  const bool hasFailed = isCutOff_ || unsent_;
  ui.nameScreen(hasFailed ? "friend-no-relay" : "friend-testing");
  const Control leave{
      .id = "withdraw", .label = hasFailed ? tr("Play on one device") : tr("Cancel"), .flow = Flow::Next};
  if (button(ui, footerOf(ui, body), leave)) withdraw();
  std::string text = isCutOff_
                         ? tr("No relay took the test message, so there is no link to give. You may be "
                              "offline, or the relays may be refusing. You can still play on one device.")
                         : tr("Trying the relays…");
  if (unsent_) text = tr("A match by link must be saved as it goes, and this browser has no room.");
  drawNotice(ui, body, {[&](Rect& flow) { textRow(ui, flow, text); }, hasFailed ? Trim::Alert : Trim::Plain});
}

void LinkSitting::drawWaiting(Ui& ui) {
  ui.nameScreen("friend-waiting");
  std::vector<Note> notes;
  if (const std::optional<Note> taunt = tauntNote()) notes.push_back(*taunt);
  const std::optional<double> due = link_.deadline();
  const double left = due.value_or(0) - post::seconds();
  if (due) ui.clock().wakeIn(left > 0 ? 1000 * std::fmod(left, 60) + 50 : 1000);
  const Card card{[&](Rect& flow) {
    const Note now = status();
    textRow(ui, flow, now.text, {.colour = now.colour});
    if (due)
      textRow(ui, flow, tr("They have {time} left.", {{"time", lengthOfTime(left)}}),
              {Font::Small, ink::quiet});
  }};
  Rect area;
  if (match().turn() == Turn::Showing || match().turn() == Turn::Keeping) {
    const BoutPlaces places(ui);
    Standoff standoff = openStandoff(*this);
    if (standoff.isShow && choosing_.madeFor / 2 == match().steps())
      standoff.own = Standoff::known(choosing_.picking.signs);
    drawBout(*this, ui, places, standoff, notes);
    area = places.controls;
  } else {
    area = matchPage(*this, ui, tr("Waiting"));
    for (const Note& note : notes) drawNote(ui, area, note);
  }
  const Rect buttons = area.cutBottom(ui.tap(), 2).atMostWide(260);
  drawNotice(ui, area, card);
  if (plainButton(ui, buttons,
                  {.id = "taunt", .label = tr("Taunt"), .flow = Flow::Next, .actions = {InputAction::Taunt}},
                  &shades::blue))
    mode().openDialog(tauntDialog(*this));
}

void LinkSitting::menuRows(Ui& ui, Rect& flow) {
  if (ending()) return;
  const bool hasBegun = link_.hasBegun();
  const Verdict refused = link_.checkResigning();
  const Control spec{.id = "give-up",
                     .label = hasBegun ? tr("Give up") : tr("Call it off"),
                     .whyDisabled = refused ? tr(reasonOf(refused)) : ""};
  if (plainButton(ui, flow.cutTop(ui.tap(), 2), spec, &shades::red)) {
    const Question question{
        "friend-give-up", spec.label,
        hasBegun ? tr("It counts as a loss.") : tr("Nobody wins or loses, and the link stops working."),
        "confirm-give-up", spec.label};
    mode().openDialog(confirmation(question, [this] {
      link_.resign();
      storeAndSend();
    }));
  }
  textRow(ui, flow, tr(paceText(mode().book(), match().terms().pace)),
          {Font::Small, ink::quiet, Align::Centre});
}

void LinkSitting::endingRows(Ui& ui, Rect& flow) {
  const std::string name = players()[rivalOf(viewer())];
  if ((ending()->allowsRematch() || ending()->ground == Ground::CalledOff) && !link_.isAllOut()) {
    noteRows(ui, flow, {status()});
  } else if (record().own.wantsRematch) {
    iconRow(ui, flow, "icon/check", tr("You have asked for a rematch. Waiting for {name}.", {{"name", name}}),
            ink::good);
  }
  if (record().peer && record().peer->wantsRematch)
    iconRow(ui, flow, "icon/flame", tr("{name} wants a rematch!", {{"name", name}}), ink::gold);
}

std::string LinkSitting::whyNoRematch() const {
  if (!ending()->allowsRematch() || record().own.rules != mode().book().version)
    return tr("Send a new invitation instead.");
  return record().own.wantsRematch ? tr("You have asked already.") : "";
}

}  // namespace srps::web::versus
