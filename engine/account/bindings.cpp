#include "account/bindings.h"

#include <utility>

#include "core/lists.h"
#include "json/codecs.h"

namespace srps {
namespace {

using enum InputAction;

struct Default {
  InputAction action;
  std::array<std::string_view, Bindings::slotsPerAction> keys;
  std::array<std::string_view, Bindings::slotsPerAction> padButtons{};
};

constexpr std::array<Default, countOf<InputAction>> defaults{{
    {Up, {"arrowup"}, {"stick-up", "12"}},
    {Down, {"arrowdown"}, {"stick-down", "13"}},
    {Left, {"arrowleft"}, {"stick-left", "14"}},
    {Right, {"arrowright"}, {"stick-right", "15"}},
    {Confirm, {"enter", "space"}, {"0"}},
    {Back, {"escape"}, {"1", "9"}},
    {Rock, {"r", "1"}, {"2"}},
    {Paper, {"p", "2"}, {"3"}},
    {Scissors, {"s", "3"}, {"5"}},
    {SecondRock, {"8"}},
    {SecondPaper, {"9"}},
    {SecondScissors, {"0"}},
    {Log, {"l"}},
    {Effects, {"e"}},
    {Scouting, {"b"}},
    {Taunt, {"t"}},
    {AddSkill, {"a"}},
    {PageUp, {"pageup"}, {"6"}},
    {PageDown, {"pagedown"}, {"7"}},
    {Top, {"home"}},
    {Bottom, {"end"}},
}};

constexpr auto freeNamedKeys =
    names("space", "pageup", "pagedown", "home", "end", "backspace", "delete", "insert");
/// Those that every standard pad has, so that bindings made with one pad work with the next.
constexpr int padButtonCount = 16;

bool isCharacterKey(std::string_view key) {
  if (key.empty()) return false;
  const std::optional<char32_t> character = takeCodePoint(key);
  return key.empty() && character > U' ' && (character < U'A' || character > U'Z');
}

std::vector<BindingSlot> slotsOn(InputDevice device) {
  std::vector<BindingSlot> slots;
  for (const InputAction action : every<InputAction>()) {
    for (int index = 0; index < Bindings::slotsPerAction; ++index) slots.push_back({device, action, index});
  }
  return slots;
}

}  // namespace

Bindings::Bindings() {
  for (const InputDevice device : every<InputDevice>()) reset(device);
}

void Bindings::reset(InputDevice device) {
  for (const Default& row : defaults) {
    std::ranges::copy(device == InputDevice::Keyboard ? row.keys : row.padButtons,
                      buttons_[device][row.action].begin());
  }
}

bool Bindings::isFixed(BindingSlot slot) {
  return slot.index == 0 && slot.action <= (slot.device == InputDevice::Keyboard ? Back : Right);
}

bool Bindings::canBeBound(InputDevice device, std::string_view button) {
  if (device == InputDevice::Keyboard) return isCharacterKey(button) || contains(freeNamedKeys, button);
  const int number = parseInt(button).value_or(-1);
  return number >= 0 && number < padButtonCount && concat(number) == button;
}

const std::string& Bindings::at(BindingSlot slot) const {
  return buttons_[slot.device][slot.action].at(static_cast<std::size_t>(slot.index));
}

std::string& Bindings::place(BindingSlot slot) {
  return buttons_[slot.device][slot.action].at(static_cast<std::size_t>(slot.index));
}

const std::string& Bindings::firstButton(InputDevice device, InputAction action) const {
  const Buttons& buttons = buttons_[device][action];
  return buttons.front().empty() ? buttons.back() : buttons.front();
}

std::optional<BindingSlot> Bindings::slotOf(InputDevice device, std::string_view button) const {
  for (const BindingSlot slot : slotsOn(device)) {
    if (!button.empty() && at(slot) == button) return slot;
  }
  return std::nullopt;
}

std::optional<PlayerAction> Bindings::actionOf(InputDevice device, std::string_view button, int pad) const {
  const std::optional<BindingSlot> slot = slotOf(device, button);
  if (!slot) return std::nullopt;
  return PlayerAction{slot->action, device == InputDevice::Pad ? pad : 0};
}

Verdict Bindings::bind(BindingSlot slot, const std::string& button) {
  Bindings changed = *this;
  if (const std::optional<BindingSlot> holder = slotOf(slot.device, button))
    changed.place(*holder) = at(slot);
  changed.place(slot) = button;
  const Verdict verdict = changed.check(slot.device);
  if (!verdict) *this = std::move(changed);
  return verdict;
}

Verdict Bindings::check(InputDevice device) const {
  const Bindings standard;
  for (const BindingSlot slot : slotsOn(device)) {
    if (isFixed(slot) && at(slot) != standard.at(slot))
      return Refusal{msg("This one is fixed, so that you can always find your way.")};
  }
  for (const BindingSlot slot : slotsOn(device)) {
    if (isFixed(slot) || at(slot).empty()) continue;
    if (!canBeBound(device, at(slot)) || slotOf(device, at(slot)) != slot)
      return Refusal{msg("The game cannot use that one.")};
  }
  return require(!firstButton(device, Confirm).empty() && !firstButton(device, Back).empty(),
                 msg("Confirm and Back must each keep a button."));
}

void Bindings::describeChanges(Archive& archive, InputDevice device) {
  const Bindings standard;
  for (const InputAction action : every<InputAction>()) {
    Buttons& buttons = buttons_[device][action];
    if (archive.isReading() ? archive.has(nameOf(action)) : buttons != standard.buttons_[device][action])
      archive.field(nameOf(action), buttons, codec::arrayOf(codec::anyText));
  }
}

void Bindings::describe(Archive& archive, Bindings& bindings) {
  const Bindings standard;
  if (archive.isReading()) bindings = standard;
  for (const InputDevice device : every<InputDevice>()) {
    const auto changes = [device](Archive& part, Bindings& value) { value.describeChanges(part, device); };
    if (!archive.isReading()) {
      if (bindings.buttons_[device] != standard.buttons_[device])
        archive.field(nameOf(device), bindings, changes);
      continue;
    }
    try {
      if (archive.has(nameOf(device))) archive.field(nameOf(device), bindings, changes);
      if (bindings.check(device)) bindings.reset(device);
    } catch (const DataError&) {
      bindings.reset(device);  // which is no reason to lose the other settings
    }
  }
}

}  // namespace srps
