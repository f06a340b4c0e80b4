#include "classic/screens/common/chrome.h"
#include "classic/screens/front/screens.h"

namespace srps::web::classic {
namespace {

// With the text in data/, these make the whole intro about 55 seconds long.
constexpr int crawlMillisecondsALetter = 62;
constexpr int pauseAfterPage = 3000;

constexpr Point pictureSize{192, 96};

class Intro {
 public:
  void operator()(Classic& mode, Ui& ui) {
    ui.nameScreen("intro");
    const IntroPage& page = mode.content().intro[page_];
    if (!pageStart_) pageStart_ = mode.shownAt();
    const int typingTime = sizeOf(tr(page.text)) * crawlMillisecondsALetter;
    const int typedFor = ui.clock().elapsed(*pageStart_, typingTime);

    Rect body = ui.bounds().inset(8, 4);
    Rect footer = footerOf(ui, body);
    settingsButton(mode, ui, footer.cutLeft(ui.tap(), 4));
    drawPage(ui, body, page, typedFor / crawlMillisecondsALetter);
    const bool tapped = ui.control({.id = "page", .label = tr("Read faster")}, body).activated;
    const bool hurried = button(ui, footer.column(1, 2, 4),
                                {.id = "more", .label = tr("Next"), .takesFocus = true}, &shades::gold) ||
                         tapped;
    const bool skipped =
        button(ui, footer.column(0, 2, 4),
               {.id = "skip", .label = tr("Skip"), .flow = Flow::Next, .actions = {InputAction::Back}},
               &shades::blue);

    // Text that appears at once still needs its time to be read.
    const double typingTakes = ui.clock().duration(typingTime);
    const bool isTyped = typedFor == typingTime;
    const bool isRead =
        !ui.clock().isBefore(*pageStart_ + (typingTakes > 0 ? typingTakes : typingTime) + pauseAfterPage);
    if (hurried && !isTyped) {
      pageStart_ = ui.clock().now() - ui.clock().duration(typingTime);
    } else if (skipped || ((hurried || isRead) && page_ + 1 == sizeOf(mode.content().intro))) {
      finish(mode);
    } else if (hurried || isRead) {
      ++page_;
      pageStart_ = ui.clock().now();
      ui.needAnotherPass();
    }
  }

 private:
  static void drawPage(Ui& ui, Rect body, const IntroPage& page, int lettersShown) {
    Rect block = body.atMostWide(ui.isPortrait() ? 196 : 340);
    block = block.centred(block.w, std::min(block.h, pictureSize.y + (ui.isPortrait() ? 110 : 60)));
    const Rect picture =
        block.cutTop(pictureSize.y + 4, ui.isPortrait() ? 12 : 6).centred(pictureSize.x, pictureSize.y);
    ui.paint().sprite(page.picture, picture);
    for (int y = picture.y; y < picture.bottom(); y += 2) dim(ui.paint(), {picture.x, y, picture.w, 1}, 45);
    ui.paint().outline(picture.inset(-2), colour::slate2, colour::slate0);
    paragraph(ui, block, tr(page.text), {.shadow = colour::blue1}, lettersShown);
  }

  static void finish(Classic& mode) {
    mode.later([&profiles = mode.app().profiles()] {
      DeviceSettings settings = profiles.settings();
      settings.introSeen = true;
      profiles.setSettings(settings);
    });
    mode.back();
  }

  int page_ = 0;
  std::optional<double> pageStart_;
};

}  // namespace

Screen introScreen() { return Intro(); }

}  // namespace srps::web::classic
