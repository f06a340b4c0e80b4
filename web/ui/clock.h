#pragma once

#include <algorithm>
#include <cmath>
#include <optional>

namespace srps::web {

/// Time for animation, in milliseconds. Whatever reads it also says when it next needs a frame, so that
/// nothing is drawn while nothing moves.
class Clock {
 public:
  /// Idle animation steps at this rate, all in time together.
  static constexpr int tickLength = 125;

  void startFrame(double now, bool reducedMotion, double pace) {
    now_ = now;
    pace_ = pace;
    reducedMotion_ = reducedMotion;
    wake_.reset();
  }

  double now() const { return now_; }
  bool reducedMotion() const { return reducedMotion_; }

  /// Counts up for as long as the game runs; stays at 0 under reduced motion.
  int tick() {
    if (reducedMotion_) return 0;
    wakeIn(tickLength - std::fmod(now_, tickLength));
    return static_cast<int>(std::fmod(now_ / tickLength, 1'000'000));
  }

  /// How long an animation of `length` really takes: no time at all at instant speed or under reduced motion.
  double duration(int length) const { return reducedMotion_ ? 0 : length * pace_; }

  /// How far an animation of `length` that began at `start` has come, from 0 to `length`.
  int elapsed(double start, int length) {
    if (duration(length) == 0 || now_ - start >= duration(length)) return length;
    wakeIn(0);
    return static_cast<int>(std::max(now_ - start, 0.0) * length / duration(length));
  }

  /// Whether `deadline` is still to come. A frame is drawn when it passes.
  bool isBefore(double deadline) {
    if (now_ < deadline) wakeIn(deadline - now_);
    return now_ < deadline;
  }

  void wakeIn(double delay) { wake_ = std::min(delay, wake_.value_or(delay)); }
  /// Empty if only input can change the picture.
  std::optional<double> nextWake() const { return wake_; }

 private:
  double now_ = 0;
  bool reducedMotion_ = false;
  double pace_ = 1;
  std::optional<double> wake_;
};

}  // namespace srps::web
