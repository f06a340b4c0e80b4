#pragma once

#include <optional>
#include <vector>

#include "platform/page.h"

namespace srps::web {

/// A press of the pointer, at the time that the browser gave it.
struct Press {
  Point at;
  double time = 0;
};

/// Keeps a tap that was aimed at what has just gone from acting on what replaced it.
///
/// For a moment after a tap, a second one near the same spot does nothing to the control that took the first,
/// or to any that has appeared since. For a moment after a control goes by itself, a tap where it stood does
/// nothing to any that has appeared since. Everything else is free at once, so fast play is not slowed.
class TapGuard {
 public:
  /// The slowest double tap, in milliseconds from the first's result to the second's press.
  static constexpr int doubleTap = 350;

  /// Each moment starts when the change is shown, which on a slow device is long after it was made.
  void startFrame(double lastFrameEndedAt);

  /// `reach` is how far from the first tap the second half of a double tap may land.
  void noteTap(Point at, int reach, const Twin& tapped, bool repeats);
  /// Call with each settled page. `isUnprompted` says that no input led to it.
  void notePage(const Page& page, bool isUnprompted);

  /// Whether a tap at that time, somewhere in `area`, would be ignored by that control.
  bool blocks(const std::string& screen, const Twin& control, Rect area, double time) const;
  /// How long until the next moment ends, if any is running.
  std::optional<double> nextEndAfter(double now) const;

 private:
  struct Moment {
    Rect zone;
    std::string screen;
    std::vector<Twin> exempt;
    int length = 0;
    std::optional<double> end{};  // until the change has been shown
  };

  Page shown_;
  std::vector<Moment> moments_;
};

}  // namespace srps::web
