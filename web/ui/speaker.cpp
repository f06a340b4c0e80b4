#include "ui/speaker.h"

#include <utility>

#include "platform/bridge.h"

namespace srps::web {

void Speaker::playOnce(const std::string& moment, std::string_view sound) {
  if (moments_.insert(moment).second) play(sound);
}

void Speaker::flush(const Preferences& preferences) {
  const std::pair volumes(preferences.musicLevel, preferences.effectsLevel);
  if (std::exchange(volumesSet_, volumes) != volumes) bridge::setVolumes(volumes.first, volumes.second);
  if (std::exchange(musicPlaying_, music_) != music_) bridge::playMusic(music_);
  if (std::exchange(isHushed_, false)) sounds_.clear();
  for (const std::string& sound : std::exchange(sounds_, {})) bridge::playSound(sound);
}

}  // namespace srps::web
