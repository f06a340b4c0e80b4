#include "account/exports.h"
#include "account/survey.h"
#include "app/saves/exports.h"
#include "friend/screens/front/chrome.h"
#include "friend/screens/link/inviting.h"
#include "friend/screens/screens.h"
#include "friend/screens/words.h"

namespace srps::web::versus {
namespace {

/// Neither kind holds a password.
struct Sendable {
  std::string id;  ///< of its control
  std::string name;
  Message detail;
  std::function<std::string()> text;
};

std::vector<Sendable> sendablesOf(const Profiles& profiles) {
  std::vector<Sendable> all;
  for (const std::string& id :
       profiles.account() != nullptr ? profiles.account()->characterIds : std::vector<std::string>()) {
    if (const std::optional<Glimpse> career = peekSave(profiles.vault(), profiles.characterKind(), id);
        career && !career->isCopy)
      all.push_back({concat("send-career-", all.size()), career->save.summary.name,
                     career->save.summary.progress,
                     [&profiles, id = id] { return exportCharacter(profiles, id); }});
  }
  for (const SaveHolder* holder : profiles.holders()) {
    if (holder->kind().layout().name == "circuit" && !holder->inHand().empty())
      all.push_back({"send-circuit", tr("Ring Circuit"), msg("Your runs, and all that you have found."),
                     [holder] { return exportProgress(*holder); }});
  }
  return all;
}

class Sending {
 public:
  explicit Sending(const Sendable& save) : name_(save.name), text_(save.text()) {
    const std::string key = crypto.newSecretKey();
    const Invitation invitation{Purpose::Save, crypto.nonce(), crypto.publicKeyOf(key)};
    inviting_ = std::make_shared<Inviting>(invitation, secondsADay);
    if (sizeOf(text_) <= mostSaveBytes)
      drop_ = std::make_shared<DeadDrop>(post::Room::Options{invitation.secret, false, key, 0, secondsADay},
                                         text_);
  }

  void operator()(Friend& mode, Ui& ui) {
    const post::News news = drop_ ? drop_->follow() : post::News{.isTooLarge = true, .letters = {}};
    const bool hasFailed = news.isTooLarge || news.isCutOff;
    Rect body =
        frontPage(mode, ui, tr("Send a save"), hasFailed || news.heldStamp > 0 ? Flow::None : Flow::Next);
    if (news.heldStamp > 0) {
      ui.nameScreen("friend-sent");
      inviting_->draw(ui, body,
                      msg("Open this on the other device, or type a code there under Friend. Relays forget "
                          "within a day, so it is no backup."),
                      msg("My save from Superhuman Rock Paper Scissors."));
      return;
    }
    ui.nameScreen(hasFailed ? "friend-no-relay" : "friend-testing");
    if (hasFailed && button(ui, footerOf(ui, body),
                            {.id = "as-file", .label = tr("Save it as a file"), .flow = Flow::Next}))
      bridge::offerFile(fileNameFor(name_, "json"), text_);
    Message text = news.isCutOff ? msg("No relay took it. You may be offline, or the relays may be refusing. "
                                       "A file will do as well.")
                                 : msg("Trying the relays…");
    if (news.isTooLarge) text = msg("This save is too large for the relays. A file will do as well.");
    drawNotice(ui, body,
               {[&](Rect& flow) { textRow(ui, flow, tr(text)); }, hasFailed ? Trim::Alert : Trim::Plain});
  }

 private:
  std::string name_;
  std::string text_;
  std::shared_ptr<Inviting> inviting_;
  std::shared_ptr<DeadDrop> drop_;
};

}  // namespace

Screen sendScreen() {
  return [saves = std::vector<Sendable>(), madeFor = -1](Friend& mode, Ui& ui) mutable {
    ui.nameScreen("friend-send");
    if (std::exchange(madeFor, languageRevision()) != languageRevision())
      saves = sendablesOf(mode.app().profiles());
    const auto draw = [&](Rect& flow) {
      textRow(ui, flow, tr(relayNotice()), {Font::Small, ink::quiet});
      for (const Sendable& save : saves) {
        if (plainButton(ui, flow.cutTop(ui.tap(), 2),
                        {.id = save.id, .label = tr("Send {name}", {{"name", save.name}})}))
          mode.visit(libraryScreen([&mode, save = save] { mode.visit(Sending(save)); }));
        textRow(ui, flow, tr(save.detail), {Font::Small});
      }
      if (mode.app().profiles().account() == nullptr)
        textRow(ui, flow, tr("To send a career, sign in first."));
      if (saves.empty()) textRow(ui, flow, tr("There is nothing to send yet."), {.colour = ink::gold});
    };
    drawNotice(ui, frontPage(mode, ui, tr("Send a save")), {draw});
  };
}

}  // namespace srps::web::versus
