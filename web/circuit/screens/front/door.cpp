#include "app/dialogs.h"
#include "app/screens.h"
#include "circuit/ringside/bout/notes.h"
#include "circuit/ringside/common/blurbs.h"
#include "circuit/ringside/common/words.h"
#include "circuit/screens/common/chrome.h"
#include "circuit/screens/screens.h"
#include "core/text.h"
#include "ui/scroll.h"

namespace srps::web::circuit {
namespace {

/// The run in hand has no index.
void resumeButton(Circuit& mode, Ui& ui, Rect& flow, const Run& run, std::optional<int> shelved) {
  const RunView& view = run.view();
  const World& world = mode.standard().worlds[view.worlds.back()];
  const Blurb blurb{
      concat("portal/", world.id), shelved ? tr("Back to an earlier run") : tr("Back to your run"),
      tr("{school} in the {world}, with {life} life and {bouts, plural, one {# bout} other {# bouts}} won.",
         {{"school", mode.standard().schools[view.terms.school].name},
          {"world", world.name},
          {"life", view.holdings.life},
          {"bouts", view.bouts}})};
  if (blurbButton(ui, flow, {.id = shelved ? concat("resume-", *shelved) : "resume", .label = ""}, blurb))
    mode.resume(shelved.value_or(sizeOf(mode.profile().shelved)));
}

int optionHeightOf(Ui& ui) { return std::max(ui.tap(), 22); }

class Door {
 public:
  void operator()(Circuit& mode, Ui& ui) {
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
                                       : screen.cutLeft(std::max(screen.w - 280, 164));
    drawWorld(ui, "alley", scene, std::clamp(160 - scene.h / 2 - (scene.h < 110 ? 0 : 30), 0, 130));

    const Profile& profile = mode.profile();
    if (!profile.run && profile.history.empty()) {
      Rect top = scene;
      drawNote(ui, top,
               {"icon/point", tr("One night of bouts, where rings decide what each throw is worth.")});
    }
    const auto draw = [&](Rect& flow) {
      if (profile.run && !mode.view().isOver()) resumeButton(mode, ui, flow, mode.run(), std::nullopt);
      drawHeat(mode, ui, flow);
      headingRow(ui, flow, tr("Choose a school"), Align::Centre);
      for (int index = 0; index < sizeOf(mode.standard().schools); ++index)
        schoolButton(mode, ui, flow, index);
      if (ui.isPortrait()) drawOptions(mode, ui, flow);
      for (int index = 0; index < sizeOf(profile.shelved); ++index)
        resumeButton(mode, ui, flow, profile.shelved[index], index);
    };
    scrollPanel(ui, "door", screen.inset(3).atMostWide(300), draw, {.centred = true});
    if (!ui.isPortrait()) {
      Rect below = scene.inset(3, 0).atMostWide(200).cutBottom(4 * (optionHeightOf(ui) + 2));
      drawOptions(mode, ui, below);
    }
    takeRulePack(mode, ui);
  }

 private:
  /// Until it is changed, that of the latest run.
  int heatOf(const Circuit& mode) const {
    const std::vector<PastRun>& history = mode.profile().history;
    const int usual = history.empty() ? 0 : history.front().heat;
    return std::min(heat_.value_or(usual), mode.profile().topHeat(mode.standard()));
  }

  void schoolButton(Circuit& mode, Ui& ui, Rect& flow, int index) const {
    const Content& content = mode.standard();
    const School& school = content.schools[index];
    const Perk& relic = content.relics[school.relic];
    if (blurbButton(ui, flow, {.id = concat("school-", school.id), .label = "", .flow = Flow::Choice},
                    {relic.key, tr(school.name), tr(school.text), tr(namedText(relic))}))
      mode.begin(mode.profile().setupOf(content, index, heatOf(mode), bridge::randomWord()), *rules_);
  }

  void drawHeat(const Circuit& mode, Ui& ui, Rect& flow) {
    const int top = mode.profile().topHeat(mode.standard());
    if (top == 0) return;
    const int heat = heatOf(mode);
    const std::string note =
        heat > 1 ? tr("With every hardship below it. Tap to change.") : tr("Tap to change.");
    if (!blurbButton(ui, flow, {.id = "heat", .label = "", .repeats = true},
                     {"emblem/heat", tr("Heat {heat} of {top}", {{"heat", heat}, {"top", top}}),
                      tr(mode.standard().tuning.heats[heat].text), note}))
      return;
    heat_ = (heat + 1) % (top + 1);
    ui.needAnotherPass();
  }

  void drawOptions(Circuit& mode, Ui& ui, Rect& flow) const {
    const Profile& profile = mode.profile();
    Rect row;
    int count = 0;
    const auto entry = [&](const char* id, const std::string& text, bool isOn = false) {
      if (count % 2 == 0) row = flow.cutTop(optionHeightOf(ui), 2);
      return plainButton(ui, row.column(count++ % 2, 2, 2), {.id = id, .label = text, .selected = isOn});
    };
    if (entry("guide", tr("How to play"))) mode.visit(guideScreen());
    if (entry("open-everything", profile.opensEverything ? tr("All rules: on") : tr("All rules: off"),
              profile.opensEverything))
      mode.change([](Profile& own) { own.opensEverything = !own.opensEverything; });
    if (entry("daily", tr("Daily run"))) mode.openDialog(dailyDialog());
    if (entry("enter-code", tr("Enter a code"))) mode.openDialog(codeDialog());
    if (entry("gallery", tr("Gallery"))) mode.visit(galleryScreen());
    if (entry("history", tr("Past runs"))) mode.visit(historyScreen());
    if (entry("wardrobe", tr("Wardrobe"))) mode.openDialog(wardrobeDialog());
    if (!entry("rule-pack", *rules_ ? tr("Custom") : tr("Rule pack"), *rules_ != nullptr)) return;
    if (*rules_) mode.openDialog(rulePackDialog(*rules_, rules_));
    if (!*rules_) bridge::pickFile();
  }

  void takeRulePack(Circuit& mode, Ui& ui) const {
    const std::optional<TextFile> picked = pickedFile(mode, ui, tr("Rule pack refused"));
    if (!picked) return;
    const PackReview review = reviewRulePack(mode.standard(), picked->name, picked->text);
    mode.openDialog(review.rules ? rulePackDialog(review.rules, rules_)
                                 : refusal(tr("Rule pack refused"), tr(review.problem)));
  }

  std::optional<int> heat_;
  ChosenRules rules_ = std::make_shared<ChosenRules::element_type>();
};

}  // namespace

Screen doorScreen() { return Door(); }

}  // namespace srps::web::circuit
