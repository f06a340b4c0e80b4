#pragma once

#include <set>
#include <string>

#include "ui/preferences.h"

namespace srps::web {

/// Gathers what a frame wants heard, however many passes it takes, and tells the browser once.
class Speaker {
 public:
  /// It plays on until another is set.
  void setMusic(std::string_view name) { music_ = name; }
  void play(std::string_view sound) { sounds_.emplace(sound); }
  /// For code that runs every pass: plays the first time that this screen names `moment`.
  void playOnce(const std::string& moment, std::string_view sound);
  /// No sound of this frame is played.
  void hush() { isHushed_ = true; }
  void forgetMoments() { moments_.clear(); }

  void flush(const Preferences& preferences);

 private:
  std::string music_;
  std::set<std::string> sounds_;
  std::set<std::string> moments_;
  bool isHushed_ = false;
  std::string musicPlaying_;
  std::pair<double, double> volumesSet_{-1, -1};
};

}  // namespace srps::web
