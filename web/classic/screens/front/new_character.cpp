#include "app/dialogs.h"
#include "classic/screens/common/chrome.h"
#include "classic/screens/common/people.h"
#include "classic/screens/common/words.h"
#include "classic/screens/front/career_start.h"
#include "classic/screens/front/rule_pack_choice.h"
#include "classic/screens/front/screens.h"
#include "platform/bridge.h"
#include "ui/scroll.h"

namespace srps::web::classic {
namespace {

constexpr int portraitCellSize = portraitSize + 4;

class NewCharacter {
 public:
  void operator()(Classic& mode, Ui& ui) {
    ui.nameScreen("new-character");
    drawMenuBackdrop(ui);
    const std::vector<std::string>& portraits = mode.standard().portraits;
    Rect body = pageWithBack(mode, ui, tr("New character"), Flow::None);
    Rect gallery = ui.isPortrait() ? Rect() : body.cutRight(body.w - 190, 3);
    // Beside the gallery, the form is a column that Up and Down keep to.
    const auto inForm = [&ui, column = body](const std::function<void()>& draw) {
      if (ui.isPortrait()) {
        draw();
      } else {
        ui.grouped("form", column, draw);
      }
    };
    Rect footer = footerOf(ui, body);
    inForm([&] {
      rulePack_.draw(mode, ui, footer.cutLeft(56, 3), difficulty_);
      drawCard(ui, body, {[&](Rect& flow) { drawName(ui, flow, portraits[chosen_]); }});
      drawDifficulty(ui, body, mode.standard());
    });
    if (ui.isPortrait()) gallery = body;

    scrollPanel(ui, "gallery", panel(ui.paint(), gallery).inset(-3),
                [&](Rect& flow) { drawGallery(ui, flow, portraits); });
    inForm([&] { drawStart(mode, ui, footer, portraits[chosen_]); });
  }

 private:
  void drawStart(Classic& mode, Ui& ui, Rect footer, const std::string& portrait) {
    const bool suits = rulePack_.problemOn(difficulty_).empty();
    if (!button(ui, footer, {.id = "submit", .label = tr("Start career"), .flow = Flow::Next},
                suits ? nullptr : &shades::grey))
      return;
    if (suits) {
      startCareer(mode,
                  {.name = bridge::fieldValue("character"),
                   .portrait = portrait,
                   .difficulty = difficulty_,
                   .rulePack = rulePack_.json()},
                  refused_);
    } else {
      const Message& difficulty = mode.standard().difficultyGlossary[difficulty_].name;
      mode.openDialog(
          refusal(tr("Not on {difficulty}", {{"difficulty", difficulty}}),
                  concat(rulePack_.suitability(mode.standard()), "\n", rulePack_.problemOn(difficulty_))));
    }
  }

  void drawName(Ui& ui, Rect& flow, const std::string& portrait) const {
    Rect row = flow.cutTop(std::max(portraitSize, ui.tap() + 14), 2);
    drawPortrait(ui, row.cutLeft(portraitSize, 5), portrait, Side::Own, Mood::Happy);
    row = row.centred(row.w, ui.tap() + 14);
    label(ui, row.cutTop(14), tr("Name"), {.colour = ink::gold, .spoken = false});
    textField(ui, row, {.id = "character", .label = tr("Name"), .takesFocus = true}, TwinRole::CharacterName);
    if (*refused_) iconRow(ui, flow, "icon/warning", tr(reasonOf(*refused_)), ink::bad);
  }

  void drawDifficulty(Ui& ui, Rect& flow, const Content& content) {
    std::vector<Tab> names;
    for (const Difficulty each : every<Difficulty>())
      names.push_back({nameOf(each), tr(content.difficultyGlossary[each].name)});
    int selected = static_cast<int>(difficulty_);
    if (tabs(ui, flow.cutTop(ui.tap(), 2), names, selected)) difficulty_ = static_cast<Difficulty>(selected);
    if (flow.h < 20) return;  // a refusal has taken the room
    const bool suits = rulePack_.problemOn(difficulty_).empty();
    paragraph(ui, flow.cutTop(20, 2),
              suits ? tr(content.difficultyGlossary[difficulty_].text) : rulePack_.suitability(content),
              {Font::Small, suits ? ink::plain : ink::bad, Align::Centre});
  }

  void drawGallery(Ui& ui, Rect& flow, const std::vector<std::string>& portraits) {
    const int columns = std::max(flow.w / portraitCellSize, 1);
    Rect row;
    for (int index = 0; index < sizeOf(portraits); ++index) {
      if (index % columns == 0) row = flow.cutTop(portraitCellSize);
      const Rect cell = row.column(index % columns, columns).centred(portraitCellSize, portraitCellSize);
      const bool isChosen = index == chosen_;
      const Control spec{.id = "portrait-" + portraits[index],
                         .label = tr("Portrait {number}", {{"number", index + 1}}),
                         .selected = isChosen};
      if (ui.control(spec, cell).activated) chosen_ = index;
      if (isChosen) slab(ui.paint(), cell, shades::gold);
      drawPortrait(ui, cell, portraits[index]);
      if (isChosen) ui.paint().sprite("icon/check", Point{cell.right() - 14, cell.bottom() - 14});
    }
  }

  int chosen_ = 0;
  Difficulty difficulty_ = Difficulty::Normal;
  RulePackChoice rulePack_;
  std::shared_ptr<Verdict> refused_ = std::make_shared<Verdict>();
};

}  // namespace

Screen newCharacterScreen() { return NewCharacter(); }

}  // namespace srps::web::classic
