#include "classic/screens/match/loot_prompts.h"

#include "classic/npc/item_policy.h"
#include "classic/screens/common/chrome.h"
#include "classic/screens/common/effects.h"
#include "classic/screens/common/words.h"

namespace srps::web::classic {
namespace {

/// Rows of items of which one may be selected.
void itemPicker(Classic& mode, Ui& ui, Rect& flow, const std::string& id, const std::vector<EffectId>& items,
                std::optional<int>& selected, Flow optionFlow) {
  const int cell = std::max(ui.tap(), iconCellSize + 2);
  const int perRow = flow.w / cell;
  Rect row;
  for (int index = 0; index < sizeOf(items); ++index) {
    if (index % perRow == 0) row = flow.cutTop(cell, 1);
    const Effect& item = mode.content()[items[index]];
    const bool isSelected = selected == index;
    const Rect place = row.cutLeft(cell);
    const Control spec{.id = concat(id, "-", index),
                       .label = tr(item.name),
                       .flow = isSelected ? Flow::None : optionFlow,
                       .selected = isSelected};
    if (blankButton(ui, place, spec, isSelected ? &shades::gold : &shades::grey).activated) {
      selected = index;
      ui.resetFocus();
    }
    drawEffectIcon(ui, place, item);
    if (isSelected)
      ui.paint().sprite(optionFlow == Flow::Choice ? "icon/cross" : "icon/check",
                        Point{place.right() - 12, place.bottom() - 12});
  }
  if (!selected) return;
  const Effect& item = mode.content()[items[*selected]];
  textRow(ui, flow,
          optionFlow == Flow::Choice ? tr("Give up {item}", {{"item", item.name}})
                                     : tr("Take {item}", {{"item", item.name}}),
          {Font::Small, ink::gold});
  textRow(ui, flow, concat(kindOf(item), ". ", tr(item.text)), {Font::Small});
}

}  // namespace

void LootPrompts::draw(Classic& mode, Ui& ui, const MatchView& match) {
  if (match.prompt == Prompt::Offer) {
    drawOffer(mode, ui, match);
  } else {
    drawOverflow(mode, ui, match);
  }
}

void LootPrompts::drawOffer(Classic& mode, Ui& ui, const MatchView& match) {
  const auto describe = [&](Rect& flow) {
    headingRow(ui, flow, tr("Choose one"));
    for (const EffectId item : match.offer) effectRows(ui, flow, mode.content()[item]);
  };
  const Rect buttons = dialogBox(ui, {describe, Trim::Gold}, 320);
  for (int option = 0; option < sizeOf(match.offer); ++option) {
    const Effect& item = mode.content()[match.offer[option]];
    ButtonFace face = blankButton(ui, buttons.column(option, sizeOf(match.offer), 4),
                                  {.id = concat("offer-", option),
                                   .label = tr("Take {item}", {{"item", item.name}}),
                                   .flow = Flow::Choice});
    face.style.font = Font::Small;
    const std::string name = tr(item.name);
    paragraph(ui,
              face.content.centred(face.content.w, paragraphHeight(ui, Font::Small, name, face.content.w)),
              name, face.style);
    if (face.activated) answer(mode, ui, TakeOffer{option});
  }
}

void LootPrompts::drawOverflow(Classic& mode, Ui& ui, const MatchView& match) {
  if (!incoming_) incoming_ = bestOf(mode.content(), match.overflow);
  std::vector<EffectId> held(match.items.size());
  std::ranges::transform(match.items, held.begin(), &Usable::effect);
  const auto describe = [&](Rect& flow) {
    headingRow(ui, flow, tr("No room!"));
    Rect left = ui.isPortrait() ? flow : flow.column(0, 2, 6);
    textRow(ui, left, tr("New"), {Font::Small, ink::quiet});
    itemPicker(mode, ui, left, "incoming", match.overflow, incoming_, Flow::None);
    Rect right = ui.isPortrait() ? left : flow.column(1, 2, 6);
    textRow(ui, right, tr("Yours: tap one to give up"), {Font::Small, ink::quiet});
    itemPicker(mode, ui, right, "held", held, slot_, Flow::Choice);
    flow.cutTop(std::max(left.y, right.y) - flow.y);
  };
  const Rect buttons = dialogBox(ui, {describe, Trim::Gold}, ui.isPortrait() ? 240 : 400);
  const Control discard{.id = "discard", .label = tr("Keep mine"), .flow = Flow::Choice};
  const bool leaves = button(ui, buttons.column(0, 2, 4), discard);
  const Control swap{.id = "swap",
                     .label = tr("Swap"),
                     .flow = Flow::Next,
                     .whyDisabled = slot_ ? "" : tr("Tap one of yours to give up first.")};
  if (button(ui, buttons.column(1, 2, 4), swap)) answer(mode, ui, ReplaceItem{*incoming_, *slot_});
  if (leaves) answer(mode, ui, DiscardOverflow{});
}

void LootPrompts::answer(Classic& mode, Ui& ui, const MatchAction& action) {
  mode.playInMatch(action);
  ui.resetFocus();
  *this = {};
}

}  // namespace srps::web::classic
