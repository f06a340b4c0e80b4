#include "classic/screens/match/loot_tray.h"

#include "classic/screens/common/chrome.h"
#include "classic/screens/common/effects.h"
#include "classic/screens/common/words.h"
#include "ui/scroll.h"

namespace srps::web::classic {
namespace {

/// The first new item that it keeps, or else the first new one.
int mostNotable(const LootPlan& plan) {
  std::optional<int> firstNew;
  for (int index = 0; index < sizeOf(plan.candidates()); ++index) {
    if (plan.candidates()[index].isHeld) continue;
    if (plan.keeps(index)) return index;
    firstNew = firstNew.value_or(index);
  }
  return *firstNew;
}

void carryOut(Classic& mode, const LootPlan& plan) {
  mode.later([&mode, plan = plan] {
    while (const std::optional<MatchAction> step = plan.nextStep(mode.source().match().match)) {
      if (mode.source().apply(*step)) return;
    }
  });
}

}  // namespace

bool LootTray::draw(Classic& mode, Ui& ui, const MatchView& match) {
  if (!plan_) {
    selected_ = mostNotable(plan_.emplace(mode.content(), match));
    ui.resetFocus();
  }
  dim(ui.paint(), ui.paint().clip(), 170);
  Rect room = ui.bounds().inset(4).atMostWide(ui.isPortrait() ? 240 : 420);
  const int listHeight = std::max(ui.scrollState("loot").contentHeight, 60) + 2 * panelPadding.y;
  const int aboutHeight = 92;
  const int wanted =
      ui.tap() + 3 +
      (ui.isPortrait() ? listHeight + 2 + aboutHeight : std::max(listHeight, aboutHeight + 30));
  room = room.centred(room.w, std::min(room.h, wanted));
  const Rect buttons = room.cutBottom(ui.tap(), 3).atMostWide(280);
  const Rect about = ui.isPortrait() ? room.cutBottom(aboutHeight, 2) : room.cutRight(room.w * 2 / 5, 2);

  scrollPanel(ui, "loot", panel(ui.paint(), room, Trim::Gold).inset(-1), [&](Rect& flow) {
    headingRow(ui, flow, match.overflow.empty() ? tr("Choose your prize") : tr("No room for it all"));
    textRow(ui, flow, tr("You keep the ticked ones."), {Font::Small});
    drawCandidates(mode, ui, flow);
  });
  scrollPanel(ui, concat("about-", selected_), panel(ui.paint(), about).inset(-2),
              [&](Rect& flow) {
                const Effect& item = mode.content()[plan_->candidates()[selected_].item];
                effectHeading(ui, flow, item);
                textRow(ui, flow, tr(item.text), {Font::Small});
              },
              {.takesKeys = false});
  drawToggle(ui, buttons.column(0, 2, 4));
  if (!button(ui, buttons.column(1, 2, 4), {.id = "take-loot", .label = tr("Done"), .flow = Flow::Next}))
    return false;
  carryOut(mode, *std::exchange(plan_, std::nullopt));
  ui.resetFocus();
  return true;
}

void LootTray::drawCandidates(Classic& mode, Ui& ui, Rect& flow) {
  const std::vector<LootPlan::Candidate>& candidates = plan_->candidates();
  const int cell = std::max(ui.tap(), iconCellSize + 2);
  const int orWidth = textWidth(ui, Font::Small, tr("or")) + 3;
  Rect row;
  for (int index = 0; index < sizeOf(candidates); ++index) {
    const LootPlan::Candidate& candidate = candidates[index];
    const bool opensGroup = index == 0 || candidates[index - 1].isHeld != candidate.isHeld;
    const bool continuesOffer =
        !opensGroup && candidate.offer && candidates[index - 1].offer == candidate.offer;
    const bool opensOffer = candidate.offer && !continuesOffer;
    if (opensGroup)
      label(ui, flow.cutTop(11), candidate.isHeld ? tr("Yours") : tr("New"), {Font::Small, ink::quiet});
    if (opensOffer) row.cutLeft(5);
    if (opensGroup || row.w < (opensOffer ? 2 * cell + orWidth : cell + (continuesOffer ? orWidth : 0)))
      row = flow.cutTop(cell, 2);
    if (continuesOffer) label(ui, row.cutLeft(orWidth), tr("or"), {Font::Small, ink::plain, Align::Centre});
    drawCandidate(mode, ui, row.cutLeft(cell), index);
  }
}

void LootTray::drawCandidate(Classic& mode, Ui& ui, Rect place, int index) {
  const Effect& item = mode.content()[plan_->candidates()[index].item];
  const bool isKept = plan_->keeps(index);
  const Message state = isKept ? msg("{item}, kept") : msg("{item}, left");
  const Control spec{.id = concat("loot-", index),
                     .label = tr(state.with({{"item", item.name}})),
                     .selected = index == selected_,
                     .isIcon = true};
  if (blankButton(ui, place, spec, isKept ? &shades::green : &shades::grey).activated) selected_ = index;
  drawEffectIcon(ui, place, item, !isKept);
  ui.paint().sprite(isKept ? "icon/check" : "icon/cross", Point{place.right() - 12, place.bottom() - 12});
  if (spec.selected) {
    ui.paint().outline(place, colour::gold4);
    ui.paint().outline(place.inset(1), colour::gold2);
  }
}

void LootTray::drawToggle(Ui& ui, Rect area) {
  const bool isKept = plan_->keeps(selected_);
  const Control spec{.id = "toggle-loot",
                     .label = isKept ? tr("Leave it") : tr("Swap it in"),
                     .whyDisabled = isKept && !plan_->canLeave(selected_) ? tr("There is room for it.") : ""};
  if (!button(ui, area, spec)) return;
  if (isKept) {
    plan_->leave(selected_);
  } else {
    plan_->keep(selected_);
  }
}

}  // namespace srps::web::classic
