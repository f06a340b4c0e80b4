#include "ui/buttons.h"

#include "core/lists.h"
#include "core/text.h"
#include "platform/bridge.h"

namespace srps::web {
namespace {

/// Without the two pixels after it.
int leastWidthOfTab(Ui& ui, std::string_view label) {
  return std::max(textWidth(ui, Font::Small, label) + 6, ui.tap());
}

}  // namespace

ButtonFace blankButton(Ui& ui, Rect area, const Control& spec, const Shades* hue) {
  const ControlState state = ui.control(spec, area);
  const bool enabled = spec.whyDisabled.empty();
  if (hue == nullptr) hue = spec.flow == Flow::Next || spec.selected ? &shades::gold : &shades::blue;
  if (!enabled) hue = &shades::grey;
  const bool isDown = state.held || spec.selected;
  slab(ui.paint(), area, *hue, isDown);
  if (state.hovered && enabled) ui.paint().outline(area, hue->light);

  TextStyle style{Font::Heading, enabled ? ink::plain : ink::faint, Align::Centre, hue->dark, false};
  if (hue == &shades::gold) {
    style.colour = colour::wood0;
    style.shadow = isDown ? colour::gold3 : colour::gold4;
  }
  return {state.activated, area.inset(3, 2).moved(0, isDown ? 1 : 0), style};
}

bool button(Ui& ui, Rect area, const Control& spec, const Shades* hue) {
  const ButtonFace face = blankButton(ui, area, spec, hue);
  label(ui, face.content, spec.label, face.style);
  return face.activated;
}

bool plainButton(Ui& ui, Rect area, const Control& spec, const Shades* hue) {
  ButtonFace face = blankButton(ui, area, spec, hue);
  face.style.font = Font::Body;
  label(ui, face.content, spec.label, face.style);
  return face.activated;
}

bool iconButton(Ui& ui, Rect area, Control spec, std::string_view sprite) {
  spec.isIcon = true;
  const ButtonFace face = blankButton(ui, area, spec);
  ui.paint().sprite(sprite, face.content, {spec.whyDisabled.empty() ? untinted : colour::slate2});
  return face.activated;
}

void drawHint(Ui& ui, Rect area, InputAction action) {
  if (!ui.lastDevice()) return;
  const std::string hint = ui.keymap().hint(*ui.lastDevice(), action);
  if (hint.empty()) return;
  const Rect cap{area.x, area.y + 1, textWidth(ui, Font::Small, hint) + 4, 11};
  ui.paint().fill(cap.inset(1), colour::ink1);
  ui.paint().outline(cap, colour::ink1);
  ui.paint().glyphs(Font::Small, hint, {cap.x + 2, cap.y + 1}, ink::gold);
  ui.mirrorHint(hint);
}

bool tabs(Ui& ui, Rect area, const std::vector<Tab>& all, int& selected) {
  std::vector<std::string> labels(all.size());
  std::ranges::transform(all, labels.begin(), &Tab::label);
  const int before = selected;
  const int count = sizeOf(labels);
  const bool capitalsFit = std::ranges::all_of(labels, [&](const std::string& text) {
    return textWidth(ui, Font::Heading, text) <= area.column(0, count, 2).w - 8;
  });
  // Where equal shares are too narrow, each gets its own width and a share of what is left.
  int spare = area.w + 2;
  for (const std::string& text : labels) spare -= leastWidthOfTab(ui, text) + 2;
  const bool isTight = std::ranges::any_of(labels, [&](const std::string& text) {
    return textWidth(ui, Font::Small, text) > area.column(0, count, 2).w - 6;
  });
  Rect rest = area;
  for (int index = 0; index < count; ++index) {
    const bool isOpen = index == before;
    const Rect place = isTight ? rest.cutLeft(leastWidthOfTab(ui, labels[index]) + spare / count, 2)
                               : area.column(index, count, 2);
    ButtonFace face = blankButton(
        ui, place, {.id = concat("tab-", all[index].id), .label = labels[index], .selected = isOpen},
        isOpen ? &shades::gold : &shades::blue);
    if (!capitalsFit) face.style.font = isTight ? Font::Small : Font::Body;
    label(ui, face.content, labels[index], face.style);
    if (face.activated) selected = index;
  }
  return selected != before;
}

void tabRows(Ui& ui, Rect& flow, const std::vector<Tab>& all, int& selected) {
  for (int first = 0; first < sizeOf(all);) {
    std::vector<Tab> row;
    int room = flow.w + 2;
    for (const Tab& tab : std::span(all).subspan(first)) {
      room -= leastWidthOfTab(ui, tab.label) + 2;
      if (room < 0 && !row.empty()) break;
      row.push_back(tab);
    }
    if (int inRow = selected - first; tabs(ui, flow.cutTop(ui.tap(), 2), row, inRow))
      selected = first + inRow;
    first += sizeOf(row);
  }
}

void textField(Ui& ui, Rect area, Control spec, TwinRole role) {
  spec.role = role;
  const ControlState state = ui.control(spec, area);
  well(ui.paint(), area, colour::blue4);
  if (!state.focused || ui.lastDevice() != InputDevice::Pad || !bridge::fieldValue(spec.id).empty()) return;
  // It brings up the ScreenKeyboard.
  const std::string hint =
      tr("Press {button} to type", {{"button", ui.keymap().hint(InputDevice::Pad, InputAction::Confirm)}});
  label(ui, area.inset(4, 0), hint, {Font::Small, ink::quiet, Align::Right});
}

}  // namespace srps::web
