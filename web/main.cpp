#include <cmath>

#include <emscripten/em_macros.h>

#include "app/app.h"
#include "app/browser.h"
#include "app/saves/exports.h"

namespace srps::web {
namespace {

Art& withSharedBundle(Art& art) {
  bridge::BundleFiles files = bridge::openBundle("shared");
  art.add(files);
  return art;
}

class Program {
 public:
  void rebuildPicture() {
    renderer_.rebuild();
    shownPage_ = {};
  }

  void exportEverything() const { offerEverything(profiles_); }

  /// Returns the milliseconds until the next frame is due, or -1 if only input can change the picture.
  int frame() {
    const Input input = bridge::takeInput();
    renderer_.prepare(input.display.canvasWidth, input.display.canvasHeight);
    app_.update();
    ui_.runFrame(input, [this] { app_.draw(); }, [this] { app_.applyChanges(); });
    renderer_.present();
    if (ui_.page() != shownPage_) {
      const bool isFirst = shownPage_.screen.empty();
      shownPage_ = ui_.page();
      bridge::showPage(shownPage_);
      if (isFirst) bridge::fetchBundle(app_.modes().home().name);
    }
    return static_cast<int>(std::ceil(ui_.clock().nextWake().value_or(-1)));
  }

 private:
  BrowserStore storage_{bridge::Area::Local};
  BrowserStore tabStorage_{bridge::Area::Tab};
  Profiles profiles_{storage_, tabStorage_, readNameInBrowser};
  Art art_;
  Renderer renderer_;
  Painter painter_{withSharedBundle(art_), renderer_};
  Ui ui_{painter_};
  Game game_{ui_};
  App app_{game_, art_, profiles_, tableOfModes()};
  Page shownPage_;
};

Program& program() {
  static Program only;
  return only;
}

}  // namespace
}  // namespace srps::web

/// The shell decides when to call this (shell/frames.js).
extern "C" EMSCRIPTEN_KEEPALIVE int srpsFrame() { return srps::web::program().frame(); }

extern "C" EMSCRIPTEN_KEEPALIVE void srpsRebuildPicture() { srps::web::program().rebuildPicture(); }

/// For a tab that has stopped with play that is not saved.
extern "C" EMSCRIPTEN_KEEPALIVE void srpsExportEverything() { srps::web::program().exportEverything(); }
