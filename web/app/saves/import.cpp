#include "account/import.h"

#include <memory>

#include "app/chrome.h"
#include "app/dialogs.h"
#include "app/portraits.h"
#include "app/saves/import_words.h"
#include "app/screens.h"
#include "core/text.h"
#include "platform/bridge.h"

namespace srps::web {
namespace {

using Kind = Destination::Kind;

/// Shows what a file holds and where each career would go, and imports it only when the player says so.
class ImportPreview {
 public:
  ImportPreview(const Profiles& profiles, std::shared_ptr<const SaveFile> file)
      : file_(std::move(file)), plan_(planImport(profiles, *file_)) {}

  void operator()(App& app, Ui& ui) {
    ui.nameScreen("import");
    drawMenuBackdrop(ui);
    Rect body = pageWithBack(app, ui, tr("Import"), Flow::None);
    const Rect footer = footerOf(ui, body);
    std::vector<Card> cards{{[&](Rect& flow) { drawSummary(ui, flow); }, Trim::Gold}};
    for (const Destination& destination : plan_.destinations)
      cards.push_back({[&](Rect& flow) { drawDestination(app, ui, flow, destination); }});
    drawCards(ui, "import", body, cards);
    drawFooter(app, ui, footer);
  }

 private:
  const Destination* find(Kind kind) const {
    const auto found = std::ranges::find(plan_.destinations, kind, &Destination::kind);
    return found != plan_.destinations.end() ? &*found : nullptr;
  }

  Sequel comeBack() const {
    return [file = file_](App& signedIn) {
      signedIn.show(titleScreen());
      signedIn.visit(ImportPreview(signedIn.profiles(), file));
    };
  }

  void drawSummary(Ui& ui, Rect& flow) const {
    textRow(ui, flow, summaryOf(*file_));
    for (const Message& problem : file_->leftOut)
      textRow(ui, flow, tr("Left out, or taken from its last good copy: {problem}", {{"problem", problem}}),
              {Font::Small, ink::bad});
  }

  void drawDestination(App& app, Ui& ui, Rect& flow, const Destination& destination) {
    textRow(ui, flow, fateOf(destination), {.colour = destination.isOpen() ? ink::gold : ink::bad});
    if (destination.kind == Kind::Namesake &&
        button(ui, flow.cutTop(ui.tap(), 3),
               {.id = concat("sign-in-", &destination - plan_.destinations.data()), .label = tr("Sign in")}))
      app.visit(signInScreen(comeBack(), destination.username));
    for (const Arrival& arrival : destination.arrivals) {
      flow.cutTop(3);
      summaryRow(ui, flow, arrival.incoming->summary);
      textRow(ui, flow, tr("In the file: {progress}", {{"progress", arrival.incoming->summary.progress}}));
      if (destination.kind == Kind::SignedIn)
        drawChoices(app, ui, flow, arrival, &arrival - destination.arrivals.data());
      if (destination.isOpen() && destination.kind != Kind::Shelf)
        textRow(ui, flow, fateOf(arrival),
                {Font::Small, arrival.choice == ImportChoice::Skip ? ink::quiet : ink::good});
    }
  }

  void drawChoices(App& app, Ui& ui, Rect& flow, const Arrival& arrival, std::ptrdiff_t index) {
    const bool isNew = arrival.hereId.empty();
    if (arrival.standing == Arrival::Standing::Same && !arrival.isHereDamaged) return;
    if (isNew && file_->kind == FileKind::Character) return;
    if (!isNew)
      textRow(ui, flow,
              arrival.here ? tr("On this device: {progress}", {{"progress", arrival.here->summary.progress}})
                           : tr("On this device: unreadable"));
    const Rect row = flow.cutTop(ui.tap(), 2);
    const auto offer = [&](ImportChoice choice, std::string_view id, const std::string& text,
                           bool needsRoom) {
      const Control spec{
          .id = concat(id, "-", index),
          .label = text,
          .whyDisabled = needsRoom && !arrival.hasRoom ? tr("The account has no room for another.") : "",
          .selected = arrival.choice == choice};
      if (!plainButton(ui, row.column(static_cast<int>(choice), isNew ? 2 : 3, 2), spec)) return;
      choices_[arrival.incoming->id] = choice;
      app.later([this, &app] { plan_ = planImport(app.profiles(), *file_, choices_); });
    };
    offer(ImportChoice::Skip, "leave", isNew ? tr("Leave out") : tr("Keep mine"), false);
    offer(ImportChoice::Take, "take", isNew ? tr("Take") : tr("Replace"), isNew);
    if (!isNew) offer(ImportChoice::KeepBoth, "both", tr("Keep both"), true);
  }

  bool bringsAnything() const {
    return file_->kind == FileKind::Storage || file_->kind == FileKind::Progress ||
           std::ranges::any_of(plan_.destinations, [](const Destination& destination) {
             const auto isTaken = [](const Arrival& arrival) { return arrival.choice != ImportChoice::Skip; };
             return destination.isOpen() &&
                    (destination.parcel != nullptr || std::ranges::any_of(destination.arrivals, isTaken));
           });
  }

  void drawFooter(App& app, Ui& ui, Rect footer) const {
    if (find(Kind::Nobody) != nullptr) {
      if (button(ui, footer.column(0, 2, 4), {.id = "sign-in", .label = tr("Sign in")}))
        app.visit(signInScreen(comeBack()));
      if (button(ui, footer.column(1, 2, 4),
                 {.id = "new-account", .label = tr("New account"), .flow = Flow::Next}))
        app.visit(newAccountScreen(comeBack()));
      return;
    }
    const bool canImport = bringsAnything();
    if (button(ui, footer.column(0, 2, 4),
               {.id = "skip", .label = tr("Cancel"), .flow = canImport ? Flow::None : Flow::Next}))
      app.back();
    if (button(ui, footer.column(1, 2, 4),
               {.id = "confirm-import",
                .label = tr("Import"),
                .flow = canImport ? Flow::Next : Flow::None,
                .whyDisabled = canImport ? "" : tr("Nothing in the file would come in.")}))
      app.later([this, &app, &ui] { finish(app, ui); });
  }

  /// Goes on to the careers that came, or to the sign-in that they are behind.
  void finish(App& app, Ui& ui) const {
    Profiles& profiles = app.profiles();
    carryOut(profiles, plan_);
    bridge::askToKeepStorage();
    app.show(titleScreen());
    const Destination* other =
        find(Kind::NewAccount) != nullptr ? find(Kind::NewAccount) : find(Kind::OtherAccount);
    const bool isForPlayer =
        find(Kind::SignedIn) != nullptr ||
        (other == nullptr && profiles.account() != nullptr && file_->kind != FileKind::Progress);
    if (isForPlayer) {
      app.modes().enter(app.modes().home(), doors::characters);
    } else if (other != nullptr) {
      app.visit(signInScreen(enterAccount, other->username));
      return;
    }
    // After the screen that the mode opens, whose arrival would clear it.
    app.later([&app, &ui] { app.later([&ui] { ui.notify(tr("Imported."), Trim::Gold); }); });
  }

  std::shared_ptr<const SaveFile> file_;
  ImportChoices choices_;
  ImportPlan plan_;
};

}  // namespace

void previewPickedSave(App& app, Ui& ui) {
  std::optional<TextFile> picked = pickedFile(app, ui, tr("Not imported"));
  if (picked) previewSave(app, std::move(*picked));
}

void previewSave(App& app, TextFile save) {
  app.modes().whenAllAreRunning([&app, file = std::make_shared<TextFile>(std::move(save))] {
    try {
      app.visit(ImportPreview(app.profiles(), std::make_shared<SaveFile>(readSaveFile(
                                                  app.profiles().kinds(), file->name, file->text))));
    } catch (const DataError& error) {
      app.openDialog(refusal(tr("Not imported"), tr(error.message())));
    }
  });
}

}  // namespace srps::web
