#include "ui/screen_keyboard.h"

#include "core/text.h"
#include "platform/bridge.h"
#include "ui/buttons.h"

namespace srps::web {
namespace {

constexpr int keyCount = 30;

struct Sheet {
  std::string_view sample;  // on the key that leads to it
  std::string_view plain;
  std::string_view shifted;
};

/// Between them they have all of ASCII, since a password may have been made on a real keyboard.
constexpr std::array<Sheet, 3> sheets{{
    {"abc", "abcdefghijklmnopqrstuvwxyz-'._", "ABCDEFGHIJKLMNOPQRSTUVWXYZ-'._"},
    {"123", "1234567890!?@#$%&*()+=/:;,\"<>~", "1234567890!?@#$%&*()+=/:;,\"<>~"},
    {"àéñ", "áàâäãåçéèêëíîïñóôöøúüß[]{}\\|^`", "ÁÀÂÄÃÅÇÉÈÊËÍÎÏÑÓÔÖØÚÜß[]{}\\|^`"},
}};

std::string takeCharacter(std::string_view& text) {
  const std::string_view before = text;
  takeCodePoint(text);
  return std::string(before.substr(0, before.size() - text.size()));
}

}  // namespace

void ScreenKeyboard::drawOver(Ui& ui, const std::function<void()>& drawScreen) {
  if (field_) {
    ui.covered(drawScreen);
    draw(ui, Control(*field_));
    return;
  }
  drawScreen();
  field_ = ui.confirmedField();
  if (!field_) return;
  field_->takesFocus = false;
  sheet_ = 0;
  isShifted_ = field_->role == TwinRole::CharacterName && bridge::fieldValue(field_->id).empty();
  ui.resetFocus();
}

void ScreenKeyboard::draw(Ui& ui, const Control& field) {
  const int columns = ui.isPortrait() ? 6 : 10;
  const int pitch = std::max(ui.tap(), 24) + 1;
  const int rows = keyCount / columns;
  const int commandRows = ui.isPortrait() ? 2 : 1;
  dim(ui.paint(), ui.paint().clip(), 220);
  const Rect box =
      ui.bounds().centred(std::max(columns * pitch, ui.isPortrait() ? 186 : 300) + 2 * panelPadding.x,
                          (rows + commandRows + 1) * pitch + 20 + 2 * panelPadding.y);
  Rect room = panel(ui.paint(), box);
  label(ui, room.cutTop(13), field.label, {.colour = ink::gold, .spoken = false});
  textField(ui, room.cutTop(pitch, 4), field, field.role);
  drawCharacters(ui, room.cutTop(rows * pitch, 3), columns, field.id);
  const Rect upper = ui.isPortrait() ? room.cutTop(pitch - 1, 1) : room.cutLeft(room.w * 3 / 5, 1);
  if (!drawCommands(ui, {upper.x, upper.y, upper.w, pitch - 1}, room.cutTop(pitch - 1), field.id)) return;
  ui.focusOn(field.id);
  field_.reset();
}

void ScreenKeyboard::drawCharacters(Ui& ui, Rect area, int columns, const std::string& fieldId) {
  std::string_view characters = isShifted_ ? sheets[sheet_].shifted : sheets[sheet_].plain;
  const int pitch = area.h / (keyCount / columns);
  Rect row;
  for (int index = 0; index < keyCount; ++index) {
    if (index % columns == 0) row = area.cutTop(pitch - 1, 1);
    const Control key{.id = concat("key-", index),
                      .label = takeCharacter(characters),
                      .takesFocus = index == 0,
                      .repeats = true};
    if (!plainButton(ui, row.column(index % columns, columns, 1), key)) continue;
    bridge::typeInField(fieldId, key.label);
    isShifted_ = false;
  }
}

bool ScreenKeyboard::drawCommands(Ui& ui, Rect upper, Rect lower, const std::string& fieldId) {
  if (plainButton(ui, upper.column(0, 3, 1),
                  {.id = "key-shift", .label = tr("Shift"), .selected = isShifted_, .repeats = true}))
    isShifted_ = !isShifted_;
  const std::size_t next = (sheet_ + 1) % sheets.size();
  ButtonFace face = blankButton(ui, upper.column(1, 3, 1),
                                {.id = "key-sheet", .label = tr("Other characters"), .repeats = true});
  face.style.font = Font::Body;
  label(ui, face.content, sheets[next].sample, face.style);
  if (face.activated) sheet_ = next;
  if (plainButton(ui, upper.column(2, 3, 1), {.id = "key-space", .label = tr("Space"), .repeats = true}))
    bridge::typeInField(fieldId, " ");
  if (plainButton(ui, lower.column(0, 2, 1), {.id = "key-erase", .label = tr("Erase"), .repeats = true}))
    bridge::eraseInField(fieldId);
  return button(ui, lower.column(1, 2, 1),
                {.id = "key-done", .label = tr("Done"), .flow = Flow::Next, .actions = {InputAction::Back}});
}

}  // namespace srps::web
