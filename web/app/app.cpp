#include "app/app.h"

#include <utility>

#include "app/saves/exports.h"
#include "app/screens.h"

namespace srps::web {
namespace {

/// Squared, because loudness is heard on a curve.
double levelOf(int volume) {
  const double share = static_cast<double>(volume) / DeviceSettings::maxVolume;
  return share * share;
}

Preferences preferencesOf(const DeviceSettings& settings) {
  constexpr Per<Speed, double> paces{{1, 0.5, 0}};
  return {paces[settings.speed], settings.reducedMotion, settings.scanlines, levelOf(settings.musicVolume),
          levelOf(settings.effectsVolume)};
}

}  // namespace

App::App(Game& stack, Art& art, Profiles& profiles, std::vector<ModeListing> table)
    : Navigator(stack), profiles_(profiles), shelf_(profiles), modes_(*this, art, std::move(table)) {
  game().ui().setKeymap(keymap_);
  visit(titleScreen());
  open();
  applyChanges();
}

/// A device with accounts waits for the home mode, since the title speaks of its saves.
void App::open() {
  const bool isResuming = bridge::isResuming();
  bool isFollowing = false;
  for (const ModeListing& listing : modes_.table()) {
    for (const std::string& parameter : listing.links) {
      const std::optional<std::string> value = bridge::link(parameter);
      if (!value || std::exchange(isFollowing, true)) continue;
      modes_.whenRunning(
          listing, [parameter = parameter, value = value](Mode& mode) { mode.follow(parameter, *value); });
    }
  }
  if (isFollowing || profiles_.accountCount() == 0) return;
  modes_.whenRunning(modes_.home(), [isResuming](Mode& home) {
    if (isResuming) home.enter(doors::resume);
  });
}

void App::update() {
  followLanguage();
  modes_.update();
  applyChanges();
}

void App::draw() {
  if (!profiles_.isSaved()) drawNotSavedNotice(profiles_, game().ui());
  keyboard_.drawOver(game().ui(), [this] { game().draw(); });
}

void App::applyChanges() {
  game().applyChanges();
  if (const std::string& tag = profiles_.settings().language; std::exchange(language_, tag) != tag)
    bridge::chooseLanguage(tag);
  game().ui().setPreferences(preferencesOf(profiles_.settings()));
}

}  // namespace srps::web
