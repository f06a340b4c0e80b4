#include "classic/screens/career.h"
#include "classic/screens/common/chrome.h"
#include "classic/screens/common/effects.h"
#include "classic/screens/common/words.h"
#include "classic/screens/training/screens.h"

namespace srps::web::classic {
namespace {

class TreeChoice {
 public:
  void operator()(Classic& mode, Ui& ui) {
    ui.nameScreen("tree-choice");
    const CareerView career = mode.career();
    const bool isFirst = career.treesOf(playerId).empty();
    drawMenuBackdrop(ui);
    Rect body = pageWithMenu(mode, ui, isFirst ? tr("Your skill tree") : tr("Your second tree"));
    const Rect footer = footerOf(ui, body);
    textRow(
        ui, body,
        isFirst ? tr("Yours for good. Next season adds a second.") : tr("Permanent. The third stays closed."),
        {.colour = ink::quiet, .align = Align::Centre});

    std::vector<Tree> open;
    for (const Tree tree : every<Tree>()) {
      if (!career.judge(ChooseTree{tree})) open.push_back(tree);
    }
    const int height =
        std::min(ui.isPortrait() ? body.h / sizeOf(open) - 3 : body.h, ui.isPortrait() ? 104 : 140);
    body = body.atMostWide(ui.isPortrait() ? 260 : 150 * sizeOf(open));
    body = body.centred(body.w, ui.isPortrait() ? (height + 3) * sizeOf(open) : height);
    for (int index = 0; index < sizeOf(open); ++index) {
      drawOption(ui, ui.isPortrait() ? body.cutTop(height, 3) : body.column(index, sizeOf(open), 3),
                 mode.content(), open[index]);
    }

    const Control confirm{
        .id = "choose",
        .label = chosen_ ? tr("Choose {tree}", {{"tree", treeName(*chosen_)}}) : tr("Choose"),
        .flow = Flow::Next,
        .whyDisabled = chosen_ ? "" : tr("Tap a tree first.")};
    if (button(ui, footer, confirm)) advance(mode, ChooseTree{*chosen_});
  }

 private:
  void drawOption(Ui& ui, Rect area, const Content& content, Tree tree) {
    const bool isChosen = chosen_ == tree;
    const GlossaryEntry& entry = content.treeGlossary[tree];
    const Control spec{.id = concat("tree-", nameOf(tree)),
                       .label = tr(treeName(tree)),
                       .flow = isChosen ? Flow::None : Flow::Choice,
                       .selected = isChosen};
    if (ui.control(spec, area).activated) {
      chosen_ = tree;
      ui.resetFocus();
    }
    Rect inner = panel(ui.paint(), area, isChosen ? Trim::Gold : Trim::Plain);
    Rect top = inner.cutTop(34, 2);
    ui.mark("emblem", top);
    ui.paint().bands(top, std::array{hueOf(tree).shade, hueOf(tree).dark});
    ui.paint().sprite(concat("tree/", nameOf(tree)), top.cutLeft(36, 3));
    if (isChosen) ui.paint().sprite("icon/check", Point{area.right() - 16, area.y + 4});
    top = top.centred(top.w, 24);
    label(ui, top.cutTop(12), spec.label, {Font::Heading, hueOf(tree).light});
    label(ui, top, tr(entry.name));
    paragraph(ui, inner, tr(entry.text));
  }

  std::optional<Tree> chosen_;
};

}  // namespace

Screen treeChoiceScreen() { return TreeChoice(); }

}  // namespace srps::web::classic
