#include "app/chrome.h"
#include "app/screens.h"
#include "core/text.h"

namespace srps::web {
namespace {

/// Draws the settings one to a row, or two to a row in landscape, and changes its copy of them.
class Rows {
 public:
  Rows(Ui& ui, Rect& flow) : ui_(ui), flow_(flow) {}

  bool changed() const { return changed_; }

  void volume(std::string_view id, const std::string& name, int& value) {
    Rect place = next(name);
    const auto step = [&](Rect area, int by, std::string_view icon) {
      const bool isAtEnd = value + by < 0 || value + by > DeviceSettings::maxVolume;
      const Control spec{
          .id = concat(id, by < 0 ? "-down" : "-up"),
          .label = by < 0 ? tr("{volume} down", {{"volume", name}}) : tr("{volume} up", {{"volume", name}}),
          .whyDisabled = isAtEnd ? tr("That is as far as it goes.") : "",
          .repeats = true};
      if (iconButton(ui_, area, spec, icon)) set(value, value + by);
    };
    step(place.cutLeft(ui_.tap(), 2), -1, "icon/left");
    step(place.cutRight(ui_.tap(), 2), 1, "icon/right");
    ui_.mirror(tr("{count} of {total}", {{"count", value}, {"total", DeviceSettings::maxVolume}}), place);
    for (int bar = 0; bar < DeviceSettings::maxVolume; ++bar) {
      const Rect column =
          place.centred(place.w, 16).column(bar, DeviceSettings::maxVolume, 1).cutBottom(4 + bar * 3);
      ui_.paint().fill(column, bar < value ? ink::gold : colour::ink1);
    }
  }

  /// One button that steps through `words`.
  template <class T>
  void choice(const std::string& id, const std::string& name, T& value,
              const std::vector<std::string>& words) {
    const auto index = static_cast<std::size_t>(value);
    const std::string& word = words[index];
    const bool isOff = std::is_same_v<T, bool> && index == 0;
    const ButtonFace face = blankButton(
        ui_, next(name),
        {.id = id, .label = tr("{setting}: {value}", {{"setting", name}, {"value", word}}), .repeats = true},
        isOff ? &shades::grey : &shades::green);
    label(ui_, face.content, word, face.style);
    if (face.activated) set(value, static_cast<T>((index + 1) % words.size()));
  }

  /// A button that leads to another screen.
  bool link(const std::string& name, const Control& spec, std::string_view word) {
    const ButtonFace face = blankButton(ui_, next(name), spec);
    label(ui_, face.content, word, face.style);
    return face.activated;
  }

 private:
  template <class T>
  void set(T& value, T to) {
    value = to;
    changed_ = true;
  }

  /// Labels the next place, and returns the room for its control.
  Rect next(const std::string& name) {
    const int columns = ui_.isPortrait() ? 1 : 2;
    if (count_ % columns == 0) row_ = flow_.cutTop(ui_.tap(), 3);
    Rect place = row_.column(count_++ % columns, columns, 10);
    const Rect control = place.cutRight(2 * ui_.tap() + 34, 2);
    label(ui_, place, name);
    return control;
  }

  Ui& ui_;
  Rect& flow_;
  Rect row_;
  int count_ = 0;
  bool changed_ = false;
};

void languageRow(Rows& rows, std::string& chosen) {
  static const std::vector<bridge::LanguageOnOffer> all = bridge::languages();
  std::vector words{trIn("language", "Auto")};
  std::size_t index = 0;
  for (const bridge::LanguageOnOffer& each : all) {
    if (each.tag == chosen) index = words.size();
    words.push_back(each.name);
  }
  const std::size_t before = index;
  rows.choice("language", tr("Language"), index, words);
  if (index != before) chosen = index == 0 ? "" : all[index - 1].tag;
}

void drawSettings(App& app, Ui& ui, Rect& flow) {
  DeviceSettings settings = app.profiles().settings();
  headingRow(ui, flow, tr("Settings"), Align::Centre);
  Rows rows(ui, flow);
  rows.volume("music", tr("Music"), settings.musicVolume);
  rows.volume("effects", trIn("sound", "Effects"), settings.effectsVolume);
  rows.choice("speed", tr("Speed"), settings.speed,
              {trIn("speed", "1x"), trIn("speed", "2x"), tr("Instant")});
  rows.choice("reduced-motion", tr("Reduced motion"), settings.reducedMotion, {tr("Off"), tr("On")});
  rows.choice("scanlines", tr("Scanlines"), settings.scanlines, {tr("Off"), tr("On")});
  rows.choice("coach-jessie", tr("Coach Jessie"), settings.jessie, {tr("Off"), tr("On")});
  rows.choice("gut-check", tr("Gut Check"), settings.waitsInGutCheck, {tr("If needed"), tr("Always")});
  languageRow(rows, settings.language);
  if (rows.link(tr("Controls"), {.id = "controls", .label = tr("Change controls")}, tr("Change")))
    app.visit(controlsScreen(ui.lastDevice().value_or(InputDevice::Keyboard)));
  if (bridge::hasLanguageFailed())
    textRow(ui, flow, tr("That language could not be fetched. You may be offline."), {Font::Small, ink::bad});
  if (rows.changed()) app.later([&app, settings] { app.profiles().setSettings(settings); });
}

}  // namespace

Screen settingsDialog() {
  return [](App& app, Ui& ui) {
    ui.nameScreen("settings");
    const Rect buttons =
        dialogBox(ui, {[&](Rect& flow) { drawSettings(app, ui, flow); }}, ui.isPortrait() ? 230 : 400);
    if (button(ui, buttons.atMostWide(200),
               {.id = "done", .label = tr("Done"), .flow = Flow::Next, .actions = {InputAction::Back}}))
      app.back();
  };
}

}  // namespace srps::web
