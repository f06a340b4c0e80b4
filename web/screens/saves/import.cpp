#include <memory>

#include "platform/bridge.h"
#include "screens/common/chrome.h"
#include "screens/common/dialogs.h"
#include "screens/common/people.h"
#include "screens/common/words.h"
#include "screens/screens.h"

namespace srps::web {
namespace {

/// Shows a file's parcels one at a time, and imports each only when the player says so.
class ImportPreview {
 public:
  explicit ImportPreview(SaveFile file) : file_(std::make_shared<SaveFile>(std::move(file))) {}

  void operator()(Game& game, Ui& ui) {
    ui.nameScreen("import");
    drawMenuBackdrop(ui);
    const int count = sizeOf(file_->parcels);
    Rect body = pageWithBack(game, ui, count > 1 ? concat("Import ", index_ + 1, " of ", count) : "Import",
                             Flow::None);
    const Rect footer = footerOf(ui, body);
    std::vector<Card> cards{{[&](Rect& flow) { drawDestination(ui, flow, game.profiles()); }, Trim::Gold}};
    for (const CareerFile& incoming : parcel().careers)
      cards.push_back({[&](Rect& flow) { drawCareer(ui, flow, game.profiles(), incoming); }});
    drawCards(ui, "import", body, cards);
    drawChoices(game, ui, footer);
  }

 private:
  const Parcel& parcel() const { return file_->parcels[index_]; }

  bool needsAccount(const Profiles& profiles) const {
    return profiles.account() == nullptr && !profiles.bringsNewAccount(parcel());
  }

  void drawDestination(Ui& ui, Rect& flow, const Profiles& profiles) const {
    if (profiles.bringsNewAccount(parcel())) {
      textRow(ui, flow,
              concat("This adds the account ", parcel().account->username, ", with its own password."));
    } else if (needsAccount(profiles)) {
      textRow(ui, flow, "Sign in or make an account to import into.");
    } else {
      textRow(ui, flow, concat("This goes into the account ", profiles.account()->username, "."));
    }
    for (const std::string& problem : file_->leftOut)
      textRow(ui, flow, "Left out, or taken from its last good copy: " + problem, {Font::Small, ink::bad});
  }

  void drawCareer(Ui& ui, Rect& flow, const Profiles& profiles, const CareerFile& incoming) const {
    const auto progressOf = [](const CareerFile& file) {
      const CareerView career(file.content(), file.career);
      return concat(stageOf(career), ", ", counted(career.careerTally().matches(), "match"));
    };
    const CareerView career(incoming.content(), incoming.career);
    personRow(ui, flow, career.persona(playerId), {ratingLine(career, playerId), rulesOf(incoming)});
    textRow(ui, flow, "In the file: " + progressOf(incoming));
    const Character* here = profiles.clashOf(parcel(), incoming);
    if (here == nullptr) return;
    if (here->file && here->file->career == incoming.career) {
      iconRow(ui, flow, "icon/check", "Already here, exactly as it is.", ink::good);
    } else {
      iconRow(ui, flow, "icon/warning",
              "On this device: " + (here->file ? progressOf(*here->file) : "unreadable"), ink::gold);
    }
  }

  void drawChoices(Game& game, Ui& ui, Rect footer) {
    const Profiles& profiles = game.profiles();
    if (needsAccount(profiles)) {
      const auto comeBack = [preview = *this](Game& signedIn) {
        signedIn.show(titleScreen());
        signedIn.visit(preview);
      };
      if (button(ui, footer.column(0, 2, 4), {.id = "sign-in", .label = "Sign in"}))
        game.visit(signInScreen(comeBack));
      if (button(ui, footer.column(1, 2, 4),
                 {.id = "new-account", .label = "New account", .flow = Flow::Next}))
        game.visit(newAccountScreen(comeBack));
      return;
    }
    const bool clashes = std::ranges::any_of(parcel().careers, [&](const CareerFile& incoming) {
      const Character* here = profiles.clashOf(parcel(), incoming);
      return here != nullptr && !(here->file && here->file->career == incoming.career);
    });
    const bool canImport = !profiles.checkImport(parcel(), OnClash::KeepBoth);
    const int columns = clashes ? 3 : 2;
    const auto offer = [&](int column, Control spec, OnClash onClash, const Shades* hue) {
      spec.whyDisabled = profiles.checkImport(parcel(), onClash).value_or("");
      if (plainButton(ui, footer.column(column, columns, 3), spec, hue)) moveOn(game, onClash);
    };
    if (plainButton(ui, footer.column(0, columns, 3),
                    {.id = "skip",
                     .label = isLast() ? "Cancel" : "Skip",
                     .flow = canImport ? Flow::None : Flow::Next}))
      moveOn(game, std::nullopt);
    if (clashes) offer(1, {.id = "replace", .label = "Replace"}, OnClash::Replace, &shades::red);
    offer(columns - 1,
          {.id = "confirm-import",
           .label = clashes ? "Keep both" : "Import",
           .flow = canImport ? Flow::Next : Flow::None},
          OnClash::KeepBoth, nullptr);
  }

  bool isLast() const { return index_ + 1 == sizeOf(file_->parcels); }

  /// Imports this parcel, unless `onClash` is empty.
  void moveOn(Game& game, std::optional<OnClash> onClash) {
    game.later([this, &game, onClash](Profiles& profiles) {
      if (onClash) hasImported_ |= !profiles.import(parcel(), *onClash);
      if (!isLast()) {
        ++index_;
      } else if (hasImported_) {
        bridge::askToKeepStorage();
        game.show(titleScreen());
        game.visit(charactersScreen());
      } else {
        game.back();
      }
    });
  }

  std::shared_ptr<const SaveFile> file_;
  int index_ = 0;
  bool hasImported_ = false;
};

}  // namespace

void previewPickedSave(Game& game, Ui& ui) {
  if (ui.isCovered()) return;
  const std::optional<bridge::File> picked = bridge::takePickedFile();
  if (!picked) return;
  try {
    game.visit(ImportPreview(readSaveFile(game.rulebooks(), picked->name, picked->bytes)));
  } catch (const DataError& error) {
    game.openDialog(refusal("Not imported", error.what()));
  }
}

}  // namespace srps::web
