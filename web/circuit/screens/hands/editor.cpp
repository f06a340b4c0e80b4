#include "circuit/ringside/hands/editor.h"

#include "circuit/ringside/common/words.h"
#include "circuit/run/gems.h"
#include "circuit/screens/common/chrome.h"
#include "circuit/screens/hands/dialogs.h"
#include "circuit/screens/screens.h"
#include "core/text.h"

namespace srps::web::circuit {
namespace {

/// In a run, a ring can also be raised, gilded, melted, honed or fused.
class RunEditor final : public HandEditor {
 public:
  RunEditor(Circuit& mode, Errand errand)
      : HandEditor(mode, errand == Errand::PlaceNewRing),
        mode_(mode),
        errand_(errand),
        openedAt_(mode.run().actionsTaken()) {}

 protected:
  bool isChoice(Place place, bool isOpen) const override {
    if (errand_ != Errand::Hone) return HandEditor::isChoice(place, isOpen);
    return (!held() || mode_.run().check(Hone{*held()})) && !mode_.run().check(Hone{place});
  }

  bool canImprove(Place place) const override { return !mode_.run().check(Raise{place}); }

  int nextLevelOf(const Ring& ring) const override {
    return errand_ == Errand::Hone ? ring.level + 1 : levelAfter(mode_.content(), gemToUse(ring), ring.level);
  }

  void tap(Ui& ui, Place place) override {
    if (errand_ != Errand::Fuse || !held() || place == held() || mode_.jewellery().at(place) == nullptr) {
      HandEditor::tap(ui, place);
    } else if (const std::string refusal = mode_.whyNot(Fuse{*held(), place}); !refusal.empty()) {
      ui.notify(refusal);
    } else {
      mode_.openDialog(fuseDialog({*held(), place}));
    }
  }

  App::Screen radarDialog() const override { return ofTheRun(kitDialog()); }
  App::Screen dialogOfSign(Side side, Throw sign) const override {
    return ofTheRun(stanceDialog(mode_, side, sign));
  }
  void drawBesidePouch(Ui& ui, Rect area) const override { drawPurse(ui, area, mode_.view().holdings.gems); }

  void drawInfo(Ui& ui, Rect& flow) override {
    if (mode_.run().actionsTaken() == openedAt_) drawLesson(ui, flow, mode_.takeLesson(true));
    drawCard(ui, flow, {[&](Rect& card) {
               if (errand_ == Errand::Fuse) fuseRows(ui, card);
               if (errand_ == Errand::Hone && !held()) {
                 textRow(ui, card, tr("Pick the ring that is to gain a level."));
               } else if (errand_ != Errand::Fuse || held()) {
                 infoRows(ui, card);
               }
             }});
  }

  void drawActions(Ui& ui, Rect row) override {
    if (errand_ == Errand::Hone && held()) {
      honeButton(ui, row);
      return;
    }
    if (held() && errand_ != Errand::Fuse) drawRingActions(ui, row.cutLeft(row.w * 3 / 4, 1));
    doneButton(ui, row);
  }

 private:
  Gem gemToUse(const Ring& ring) const {
    return gemToRaise(mode_.view().holdings.gems, ring).value_or(gemFor(ring.level));
  }

  App::Screen ofTheRun(Screen screen) const {
    return [&mode = mode_, screen = std::move(screen)](App&, Ui& ui) { screen(mode, ui); };
  }

  /// It names each named fusion that two of the run's rings could make.
  void fuseRows(Ui& ui, Rect& card) const {
    textRow(ui, card,
            held() ? tr("Now pick the ring to fuse into it.")
                   : tr("Pick the ring whose place the two will share."),
            {.colour = ink::gold});
    const Jewellery& jewellery = mode_.jewellery();
    for (const Union& fusion : mode_.content().fusions) {
      const auto isOwned = [&](int kind) {
        return countIf(jewellery.places(), [&](Place place) {
                 return jewellery.at(place)->kind == kind && !jewellery.at(place)->second;
               }) > 0;
      };
      if (std::ranges::all_of(fusion.of, isOwned))
        textRow(ui, card,
                tr("{one} and {another} make {name}.", {{"one", mode_.content().rings[fusion.of[0]].name},
                                                        {"another", mode_.content().rings[fusion.of[1]].name},
                                                        {"name", fusion.name}}),
                {Font::Small, ink::good});
    }
  }

  void raiseButton(Ui& ui, Rect area) {
    const Ring& ring = *mode_.jewellery().at(*held());
    const Gem gem = gemToUse(ring);
    const int level = levelAfter(mode_.content(), gem, ring.level);
    ButtonFace face = blankButton(
        ui, area,
        {.id = "raise",
         .label = tr("Raise it to level {level}: {gem}", {{"level", level}, {"gem", gemName(gem)}}),
         .whyDisabled = mode_.whyNot(Raise{*held()}),
         .actions = {InputAction::AddSkill}},
        &shades::green);
    ui.paint().sprite(concat("gem/", nameOf(gem)), face.content.cutLeft(12));
    face.style.font = Font::Body;
    label(ui, face.content, trIn("level", "To {level}", {{"level", level}}), face.style);
    if (!face.activated) return;
    ui.speaker().play("ring-raise");
    mode_.play(Raise{*held()});
  }

  void honeButton(Ui& ui, Rect area) {
    const Hone hone{*held()};
    if (!button(
            ui, area,
            {.id = "hone", .label = tr("Hone it"), .flow = Flow::Next, .whyDisabled = mode_.whyNot(hone)}))
      return;
    ui.speaker().play("ring-raise");
    playAndGoOn(mode_, hone);
  }

  void drawRingActions(Ui& ui, Rect row) {
    const bool hasGems = mode_.features()[Feature::Gems];
    const int count = hasGems ? 3 : 2;
    if (hasGems) raiseButton(ui, row.column(2, count, 1));
    swapButton(ui, row.column(0, count, 1));
    if (!held()->side) {
      if (!plainButton(ui, row.column(1, count, 1), {.id = "melt", .label = tr("Melt")})) return;
      ui.speaker().play("ring-melt");
      mode_.play(Melt{*held()});
      letGo(ui);
    } else if (hasGems &&
               plainButton(ui, row.column(1, count, 1),
                           {.id = "gild", .label = tr("Gild"), .whyDisabled = mode_.whyNot(Gild{*held()})})) {
      mode_.openDialog(gildDialog(*held()));
    }
  }

  Circuit& mode_;
  Errand errand_;
  int openedAt_;  // in actions taken. Jessie speaks only until the next.
};

}  // namespace

Screen editorScreen(Errand errand) {
  return [errand, editor = std::optional<RunEditor>()](Circuit& mode, Ui& ui) mutable {
    if (!editor) editor.emplace(mode, errand);
    ui.nameScreen("circuit-hands");
    mode.announceFeats();
    editor->draw(ui);
  };
}

}  // namespace srps::web::circuit
