#pragma once

#include <functional>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "gfx/painter.h"
#include "platform/input.h"
#include "platform/page.h"
#include "ui/clock.h"
#include "ui/cursor.h"
#include "ui/frames.h"
#include "ui/speaker.h"
#include "ui/tap_guard.h"

namespace srps::web {

struct Pointer {
  Point at;
  std::optional<Point> pressedAt;  ///< while it is down
};

struct ScrollState {
  float offset = 0;
  float speed = 0;  ///< of a flick, in pixels a millisecond
  double movedAt = 0;
  std::optional<int> dragY;
  int contentHeight = 0;
};

/// Where the player was on a screen.
struct Bookmark {
  std::map<std::string, ScrollState> scrolls;
  std::string focus;
};

/// One frame of interface. ImGui tracks presses. Every control and line of text is also recorded in a Page,
/// which the shell mirrors into the DOM.
///
/// A frame is several passes of the same drawing code: one for each input event, then more until nothing
/// changes.
class Ui {
 public:
  explicit Ui(Painter& painter);

  void setPreferences(const Preferences& preferences) { preferences_ = preferences; }

  /// Runs `draw` for each pass, and `afterPass` between them, where state may safely change.
  void runFrame(const Input& input, const std::function<void()>& draw,
                const std::function<void()>& afterPass);
  const Page& page() const { return page_; }

  Painter& paint() { return painter_; }
  Clock& clock() { return clock_; }
  Speaker& speaker() { return speaker_; }
  Rect bounds() const { return bounds_; }
  /// Keeps the rest of this pass out of a strip at the top, and returns the strip.
  Rect reserveTop(int height) { return bounds_.cutTop(height); }
  bool isPortrait() const { return display_.height > display_.width; }
  /// The least width and height of a control.
  int tap() const { return std::max(display_.tap, 20); }

  void nameScreen(std::string_view name) { page_.screen = name; }
  /// Forgets the cursor, scrolling and any notice: call when the screen changes.
  void reset();
  Bookmark bookmark() const { return {scrolls_, cursor_.id()}; }
  void returnTo(Bookmark place);
  /// Puts the cursor back on the default control.
  void resetFocus() { cursor_.moveTo(""); }
  /// Takes no input for the rest of this pass.
  void markBusy() { page_.busy = isDeaf_ = true; }
  /// Tells drivers of the page to wait, though the player may still leave.
  void markWaiting() { page_.busy = true; }
  /// Runs `draw` as the background of a dialog: its controls are inert, and so is its text unless it
  /// `staysReadable`.
  void covered(const std::function<void()>& draw, bool staysReadable = false);
  void needAnotherPass() { unsettled_ = true; }

  ControlState control(const Control& spec, Rect area);
  /// Whether this pass is for that key. Only the first to ask gets it.
  bool takeKey(std::string_view key);

  /// Adds text to the live region. Pieces on one row of the canvas make one line.
  void mirror(std::string_view text, Rect where);
  void reportClipped(std::string_view text) { page_.clipped.emplace_back(text); }
  /// Shows a sentence over the screen for a few seconds.
  void notify(std::string sentence, Trim trim = Trim::Alert);

  // For scroll panels.
  ScrollState& scrollState(const std::string& id) { return scrolls_[id]; }
  const Pointer& pointer() const { return pointer_; }
  bool isCovered() const { return covered_; }
  int wheel() const { return event_.kind == InputKind::Wheel ? event_.distance : 0; }
  static void cancelPress();
  int controlCount() const { return controlCount_; }
  /// The whole of the control that the keyboard cursor has just reached, if it has been drawn in this pass.
  std::optional<Rect> newlyFocused() const { return cursor_.arrival(); }

 private:
  void feed(InputEvent event);
  void runPass(const std::function<void()>& draw);
  void markGuarded();
  bool isTriggered(const Control& spec);
  void drawOverlays();

  Painter& painter_;
  Preferences preferences_;
  Speaker speaker_;
  Clock clock_;
  Display display_;
  Rect bounds_;
  Page page_;
  InputEvent event_;
  Pointer pointer_;
  Cursor cursor_;
  bool covered_ = false;
  bool isDeaf_ = false;
  bool muted_ = false;
  bool unsettled_ = false;
  int controlCount_ = 0;
  std::optional<Rect> lastMirrored_;

  TapGuard guard_;
  Press press_;  // the latest
  std::string notice_;
  Trim noticeTrim_ = Trim::Alert;
  double noticeUntil_ = 0;
  std::map<std::string, ScrollState> scrolls_;
};

}  // namespace srps::web
