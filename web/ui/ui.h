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
#include "ui/control.h"
#include "ui/frames.h"
#include "ui/items.h"
#include "ui/keymap.h"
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
  bool isInGroup = false;  ///< the focus was, as on a row of a list
};

/// Where something was drawn, by the id of a control or another name.
struct Landmark {
  std::string name;
  Rect area;
};

/// One frame of interface. ImGui tracks presses and the focus. Every control and line of text is also
/// recorded in a Page, which the shell mirrors into the DOM.
///
/// A frame is several passes of the same drawing code: one for each input event, then more until nothing
/// changes.
class Ui {
 public:
  explicit Ui(Painter& painter);

  void setPreferences(const Preferences& preferences) { preferences_ = preferences; }
  /// Before the first frame. It must outlast the last.
  void setKeymap(const Keymap& keymap) { keymap_ = &keymap; }
  const Keymap& keymap() const { return *keymap_; }
  /// Empty after a touch. A mouse counts as the keyboard beside it.
  std::optional<InputDevice> lastDevice() const { return lastDevice_; }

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
  /// Forgets the focus, scrolling and any notice: call when the screen changes.
  void reset();
  Bookmark bookmark() const { return {scrolls_, focused_.id, focused_.isInGroup}; }
  void returnTo(Bookmark place);
  /// From the next pass. If no such control is in view then, the default one gets it.
  void focusOn(std::string id);
  void resetFocus() { focusOn(""); }
  /// Takes no input for the rest of this pass.
  void markBusy() { page_.busy = isDeaf_ = true; }
  /// Tells drivers of the page to wait, though the player may still leave.
  void markWaiting() { page_.busy = true; }
  /// Runs `draw` as the background of a dialog: its controls are inert, and so is its text unless it
  /// `staysReadable`.
  void covered(const std::function<void()>& draw, bool staysReadable = false);
  void needAnotherPass() { unsettled_ = true; }
  /// For a cover that a tap has just dismissed: if the tap was on that control, the next pass activates it.
  void passTapOn(const Landmark& control);

  ControlState control(const Control& spec, Rect area);
  /// Runs `draw`, whose controls lie in `area` or scroll through it. Arrows keep to them as far as they go,
  /// and if they are many, Tab stops at only one.
  void grouped(const std::string& id, Rect area, const std::function<void()>& draw);
  /// If this pass is for that action, the player who made it. Only the first to ask gets it.
  std::optional<int> takeAction(InputAction action);
  /// For rebinding. While this is called in every pass, the device's buttons that can be bound come here, and
  /// mean nothing.
  std::optional<std::string> takeButton(InputDevice device);
  /// The text field that has been confirmed in this pass, as only a pad can do: Enter in one submits its
  /// form.
  const std::optional<Control>& confirmedField() const { return confirmedField_; }

  /// Names an icon that is no control while the pointer rests on it.
  void nameOnHover(std::string_view name, Rect area);
  /// For whatever is drawn later in this pass to point at. Every control is one, covered or not.
  void mark(std::string_view name, Rect area);
  const std::vector<Landmark>& landmarks() const { return landmarks_; }

  /// Adds text to the live region. Pieces on one row of the canvas make one line.
  void mirror(std::string_view text, Rect where);
  /// Of the control that has just been drawn.
  void mirrorHint(const std::string& hint);
  void reportClipped(std::string_view text) { page_.clipped.emplace_back(text); }
  /// Shows a sentence over the screen for a few seconds.
  void notify(std::string sentence, Trim trim = Trim::Alert);

  // For scroll panels.
  ScrollState& scrollState(const std::string& id) { return scrolls_[id]; }
  const Pointer& pointer() const { return pointer_; }
  bool isCovered() const { return covered_; }
  int wheel() const { return event_.kind == InputKind::Wheel ? event_.distance : 0; }
  void cancelPress() { isPressCancelled_ = true; }
  /// The whole of the control that a key has just brought the focus to, if it has been drawn in this pass.
  std::optional<Rect> newlyFocused() const { return arrival_; }

 private:
  /// What ImGui last said has the focus.
  struct Focused {
    std::string id;
    Rect area;
    bool isInGroup = false;
  };

  /// A control for ImGui to give the focus to. The empty id is the default one.
  struct FocusRequest {
    std::string id;
    bool scrollsIntoView = false;
  };

  void feed(InputEvent event);
  void feedPointer(const InputEvent& event);
  void feedButton(const InputEvent& event);
  void runPass(const std::function<void()>& draw);
  void markGuarded();
  std::optional<int> takeTrigger(const Control& spec, bool isFocused);
  void noteFocus(const Control& spec, Rect area, Rect shown);
  void directFocus();
  void drawOverlays();

  Painter& painter_;
  Preferences preferences_;
  Speaker speaker_;
  Clock clock_;
  Display display_;
  Rect bounds_;
  Page page_;
  InputEvent event_;
  InputEvent nextEvent_;
  Pointer pointer_;
  bool isPressCancelled_ = false;
  bool isPointerResting_ = false;  // over the canvas, and not pressed
  std::optional<Landmark> tip_;
  std::vector<Landmark> landmarks_;

  const Keymap* keymap_ = nullptr;
  std::optional<InputDevice> lastDevice_;
  std::optional<PlayerAction> action_;      // of this pass, until it is taken
  std::optional<InputDevice> listeningTo_;  // see takeButton
  std::optional<std::string> heardButton_;
  std::optional<Control> confirmedField_;

  std::optional<items::Group> group_;
  Focused focused_;
  std::optional<Rect> focusShownAt_;  // the visible part of it, once it has been drawn in this pass
  std::optional<Rect> arrival_;
  std::optional<FocusRequest> request_;  // for this pass
  std::optional<FocusRequest> nextRequest_ = FocusRequest();
  std::string heir_;  // the first in this pass that `takesFocus`
  std::string lastUsed_;
  std::optional<InputAction> arrow_;          // that is down in this pass
  std::optional<InputAction> arrowAnswered_;  // that was down in the last, and that ImGui has now followed
  bool isFocusScrolledOut_ = false;           // of the group that is being drawn
  bool showsCursor_ = false;                  // from the first key until the next tap

  bool covered_ = false;
  bool isDeaf_ = false;
  bool muted_ = false;
  bool unsettled_ = false;
  bool lastControlHasTwin_ = false;
  std::optional<Rect> lastMirrored_;

  TapGuard guard_;
  Press press_;  // the latest
  std::string notice_;
  Trim noticeTrim_ = Trim::Alert;
  double noticeUntil_ = 0;
  std::map<std::string, ScrollState> scrolls_;
};

}  // namespace srps::web
