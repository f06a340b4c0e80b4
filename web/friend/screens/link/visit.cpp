#include "app/chrome.h"
#include "app/dialogs.h"
#include "app/screens.h"
#include "friend/screens/front/chrome.h"
#include "friend/screens/link/link_sitting.h"
#include "friend/screens/screens.h"
#include "friend/screens/words.h"

namespace srps::web::versus {
namespace {

/// A page that says one thing, with only Back to press.
void drawWait(Friend& mode, Ui& ui, const post::News& news, const Message& ifAbsent) {
  ui.nameScreen(news.isCutOff ? "friend-no-relay" : "friend-looking");
  Message text = news.hasRead ? ifAbsent : msg("Asking the relays…");
  if (news.isCutOff)
    text =
        msg("No relay can be reached. You may be offline, or the relays may be down. You can still play on "
            "one device, or move a save as a file.");
  drawNotice(ui, frontPage(mode, ui, tr("Invitation")),
             {[&](Rect& flow) { textRow(ui, flow, tr(text)); }, news.isCutOff ? Trim::Alert : Trim::Plain});
}

/// It only reads, until the player joins.
class Visit {
 public:
  explicit Visit(const Invitation& invitation)
      : invitation_(invitation),
        room_(std::make_shared<post::Room>(post::Room::Options{
            .secret = invitation.secret,
            .mostBytes =
                invitation.purpose == Purpose::Save ? mostSaveBytes : static_cast<int>(Log::mostBytes)})) {}

  void operator()(Friend& mode, Ui& ui) {
    const post::News news = room_->takeNews();
    for (const post::Delivery& each : news.letters) {
      if (each.author == invitation_.hostKey && each.stamp > stamp_) take(mode, each);
    }
    if (!hosts_) {
      drawWait(mode, ui, news,
               msg("No relay has this. It may have expired, or have yet to arrive, so the game is still "
                   "listening."));
    } else if (hosts_->log) {
      drawTerms(mode, ui, *hosts_->log);
    } else {
      ui.nameScreen("friend-refused");
      const Message cause = hosts_->fault < Ground::OtherRules ? msg("This invitation cannot be read.")
                                                               : causeOf({hosts_->fault}, {});
      drawNotice(ui, frontPage(mode, ui, tr("Invitation")),
                 {[&](Rect& flow) { textRow(ui, flow, tr(cause)); }, Trim::Alert});
    }
  }

 private:
  void take(Friend& mode, const post::Delivery& letter) {
    stamp_ = letter.stamp;
    if (invitation_.purpose == Purpose::Match) {
      hosts_ = readInvitation(mode.book(), crypto, invitation_, {letter.author, letter.text});
      return;
    }
    mode.app().show(titleScreen());
    previewSave(mode, {tr("The save that was sent"), letter.text, letter.text.size()});
  }

  void drawTerms(Friend& mode, Ui& ui, const Log& hosts) const {
    ui.nameScreen("friend-join");
    Rect body = frontPage(mode, ui, tr("Invitation"), Flow::None).atMostWide(260);
    const Verdict full = mode.matches().get().checkRoomForLink();
    const bool joins = button(ui, footerOf(ui, body),
                              {.id = "join",
                               .label = tr("Join"),
                               .flow = Flow::Next,
                               .whyDisabled = full ? tr(reasonOf(full)) : ""});
    nameField(ui, body.cutTop(heightOfNameField(ui), 3), "name", tr("Your name"), ownNameOf(mode));
    drawNotice(ui, body,
               {[&](Rect& flow) {
                  textRow(ui, flow, tr("{name} wants a game.", {{"name", hosts.who.name}}),
                          {.colour = ink::gold});
                  textRow(ui, flow, tr(termsText(hosts.terms)));
                  textRow(ui, flow, tr(paceText(mode.book(), hosts.terms.pace)), {Font::Small, ink::quiet});
                },
                Trim::Gold});
    if (const std::optional<std::string> name = joins ? typedName(mode, ui, "name") : std::nullopt)
      mode.later([&mode, name = name, invitation = invitation_, hosts = hosts] {
        LinkSitting::join(mode, *name, invitation, hosts);
      });
  }

  Invitation invitation_;
  std::shared_ptr<post::Room> room_;
  double stamp_ = 0;
  std::optional<Reading> hosts_;
};

/// A match that the player is in already is opened, and not joined again.
void open(Friend& mode, const Invitation& invitation) {
  if (const LinkRecord* known = mode.matches().get().find(invitation)) {
    LinkSitting::resume(mode, *known);
  } else {
    mode.visit(Visit(invitation));
  }
}

Screen lookUpScreen(const std::string& code) {
  const auto room =
      std::make_shared<post::Room>(post::Room::Options{.secret = code, .isCode = true, .mostBytes = 256});
  return [room](Friend& mode, Ui& ui) {
    const post::News news = room->takeNews();
    drawWait(mode, ui, news, msg("No relay knows that code. Check it, or ask for another."));
    if (const std::optional<Invitation> found =
            news.letters.empty() ? std::nullopt : invitationIn(news.letters.front().text)) {
      mode.back();
      mode.later([&mode, found = found] { open(mode, *found); });
    }
  };
}

}  // namespace

Screen invitedScreen(const Invitation& invitation) {
  return [invitation = invitation, hasGone = false](Friend& mode, Ui& ui) mutable {
    ui.nameScreen("friend-invited");
    Rect body = frontPage(mode, ui, tr("Invitation"), Flow::None);
    const bool isKnown = mode.matches().get().find(invitation) != nullptr;
    const bool opens =
        button(ui, footerOf(ui, body), {.id = "open", .label = tr("Open it"), .flow = Flow::Next});
    drawNotice(ui, body,
               {[&](Rect& flow) {
                  textRow(ui, flow,
                          invitation.purpose == Purpose::Match
                              ? tr("This link is for a match with a friend.")
                              : tr("This link brings a save from another device."),
                          {.colour = ink::gold});
                  textRow(ui, flow, tr(relayNotice()));
                },
                Trim::Gold});
    if (!(opens || isKnown) || std::exchange(hasGone, true)) return;
    mode.back();
    mode.visit(libraryScreen([&mode, invitation = invitation] { open(mode, invitation); }));
  };
}

Screen codeDialog() {
  return [](Friend& mode, Ui& ui) {
    ui.nameScreen("friend-code");
    const std::optional<std::string> typed =
        askForCode(mode, ui, tr("The code or link of a match, or of a save:"));
    if (!typed) return;
    const std::optional<Invitation> link = invitationIn(*typed);
    const std::optional<std::string> code = codeIn(*typed);
    if (!link && !code) {
      ui.notify(tr("A code has twelve letters and digits."));
      return;
    }
    mode.back();
    mode.visit(libraryScreen(
        [&mode, link = link, code = code] { link ? open(mode, *link) : mode.visit(lookUpScreen(*code)); }));
  };
}

}  // namespace srps::web::versus
