#include "classic/career/coach.h"
#include "classic/screens/common/chrome.h"
#include "classic/screens/common/people.h"
#include "classic/screens/jessie/screens.h"
#include "core/text.h"
#include "ui/pager.h"

namespace srps::web::classic {
namespace {

constexpr int millisecondsALetter = 24;
constexpr int lingerTime = 3000;
constexpr int portraitGap = 6;
constexpr int nameHeight = 11;
constexpr int arrowRoom = 8;

Rect textArea(Rect frame, const DialogueBox& box) {
  Rect area = frame.inset(panelPadding.x, panelPadding.y);
  if (!box.expression) return area.inset(4, 0);
  area.cutLeft(portraitSize, portraitGap);
  area.cutTop(nameHeight, 1);
  return area;
}

class Dialogue {
 public:
  explicit Dialogue(Screen beneath) : beneath_(std::move(beneath)) {}

  void operator()(Classic& mode, Ui& ui) {
    const Cue* cue = mode.careers().nextCue();
    const bool coversScreen = cue != nullptr && !wasHeld_ && !ui.isCovered();
    if (coversScreen) {
      ui.covered([&] { beneath_(mode, ui); }, mode.content().beats[cue->beat].venue == 0);
    } else {
      beneath_(mode, ui);
    }
    const bool isHeld = mode.takeJessieHold();
    if (std::exchange(wasHeld_, isHeld) != isHeld) ui.needAnotherPass();
    if (coversScreen && !wasHeld_) speak(mode, ui, *cue);
  }

 private:
  void speak(Classic& mode, Ui& ui, const Cue& cue) {
    const std::vector<SpokenBox> script = scriptOf(mode.content(), cue, mode.career().persona(playerId).name);
    if (box_ >= sizeOf(script)) {
      dismiss(mode, ui);
      return;
    }
    Rect room = ui.bounds().inset(4).atMostWide(340);
    const Rect frame = room.cutBottom(ui.isPortrait() ? 92 : 68, 2);
    const DialogueBox box = pageOf(ui, {script[box_].expression, tr(script[box_].text)}, frame);
    const bool isLast = box_ + 1 == sizeOf(script) && !pager_.hasMore();
    if (!boxStart_) ui.resetFocus();
    boxStart_ = boxStart_.value_or(ui.clock().now());
    const int typingTime = sizeOf(box.text) * millisecondsALetter;
    const int letters = ui.clock().elapsed(*boxStart_, typingTime) / millisecondsALetter;
    const bool isTyped = letters == sizeOf(box.text);
    if (!isTyped && box.expression)
      ui.speaker().playOnce(concat("text ", static_cast<long long>(ui.clock().now()) / 70), "text");

    if (const int venue = mode.content().beats[cue.beat].venue; venue > 0) {
      drawMeeting(mode, ui, venue, frame);
    } else {
      dim(ui.paint(), ui.paint().clip(), 90);
    }
    drawBox(ui, frame, box, letters, isTyped);

    Rect tools = room.cutBottom(ui.tap());
    settingsButton(mode, ui, tools.cutRight(ui.tap(), 2));
    const bool skipped = (script.size() > 1 || !isLast) &&
                         button(ui, tools.cutRight(48),
                                {.id = "jessie-skip", .label = tr("Skip"), .actions = {InputAction::Back}});
    bool tapped =
        ui.control({.id = "jessie-next", .label = tr("Continue"), .flow = Flow::Next}, frame).activated;
    tapped |= ui.control({.id = "jessie-backdrop", .label = tr("Continue")}, room).activated;
    const bool hasLingered = mode.content().beats[cue.beat].dismissesItself &&
                             !ui.clock().isBefore(*boxStart_ + ui.clock().duration(typingTime) + lingerTime);
    if (tapped && !isTyped) {
      boxStart_ = ui.clock().now() - ui.clock().duration(typingTime);
    } else if (skipped || ((tapped || hasLingered) && isLast)) {
      dismiss(mode, ui);
    } else if (tapped || hasLingered) {
      if (!pager_.hasMore()) ++box_;
      pager_.turn();
      boxStart_.reset();
      ui.needAnotherPass();
    }
  }

  /// The part of `box` that is on show, which is all of it if it fits.
  DialogueBox pageOf(Ui& ui, const DialogueBox& box, Rect frame) {
    Rect area = textArea(frame, box);
    if (!Pager::isNeeded(ui, box.text, area)) {
      pager_ = {};
      return box;
    }
    area.cutBottom(box.expression ? arrowRoom : 2 * arrowRoom);  // narration is centred
    return {box.expression, std::string(pager_.page(ui, box.text, Font::Body, area))};
  }

  /// The venue stands on the dialogue box, with the player in it.
  static void drawMeeting(Classic& mode, Ui& ui, int venue, Rect box) {
    drawMenuBackdrop(ui);
    const Rect scene{0, ui.bounds().y, ui.paint().clip().w, box.y - ui.bounds().y - 1};
    drawVenue(ui, scene, venue, Crowd::Absent, scene.centre().x);
    drawPortrait(ui, {box.x, box.y - portraitSize - 3, portraitSize, portraitSize},
                 mode.career().persona(playerId).portrait);
  }

  static void drawBox(Ui& ui, Rect frame, const DialogueBox& box, int letters, bool isTyped) {
    Rect inner = panel(ui.paint(), frame, box.expression ? Trim::Gold : Trim::Plain);
    Rect area = textArea(frame, box);
    if (box.expression) {
      framedSprite(ui.paint(), inner.cutLeft(portraitSize, portraitGap),
                   concat("jessie/", nameOf(*box.expression)), shades::cyan);
      label(ui, inner.cutTop(nameHeight), tr("Jessie"), {Font::Heading, ink::gold});
    } else {
      area = area.centred(area.w, std::min(paragraphHeight(ui, Font::Body, box.text, area.w), area.h));
    }
    paragraph(ui, area, box.text, {.colour = box.expression ? ink::plain : ink::quiet}, letters);
    if (isTyped)
      ui.paint().sprite("icon/right",
                        Point{frame.right() - 17 + ui.clock().tick() / 3 % 2, frame.bottom() - 16});
  }

  void dismiss(Classic& mode, Ui& ui) {
    box_ = 0;
    pager_ = {};
    boxStart_.reset();
    ui.resetFocus();
    mode.later([&mode] { mode.careers().dismissCue(); });
  }

  Screen beneath_;
  bool wasHeld_ = false;
  int box_ = 0;
  Pager pager_;
  std::optional<double> boxStart_;
};

}  // namespace

Screen withJessie(Screen screen) { return Dialogue(std::move(screen)); }

}  // namespace srps::web::classic
