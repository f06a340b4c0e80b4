#include <cmath>

#include <emscripten/em_macros.h>

#include "classic/effects/behaviours.h"
#include "platform/bridge.h"
#include "classic/screens/saves/exports.h"
#include "classic/screens/screens.h"

namespace srps::web {
namespace {

class App {
 public:
  App() {
    const bool isResuming = bridge::isResuming();
    if (const std::optional<std::string> code = bridge::linkedChallenge()) {
      visitChallenge(game_, *code);
    } else if (isResuming && profiles_.career() != nullptr) {
      showCareer(game_);
    }
    game_.applyChanges();
  }

  void rebuildPicture() {
    renderer_.rebuild();
    shownPage_ = {};
  }

  void exportEverything() const { web::exportEverything(profiles_); }

  /// Returns the milliseconds until the next frame is due, or -1 if only input can change the picture.
  int frame() {
    const Input input = bridge::takeInput();
    renderer_.prepare(input.display.canvasWidth, input.display.canvasHeight);
    ui_.runFrame(input, [this] { game_.draw(); }, [this] { game_.applyChanges(); });
    renderer_.present();
    if (ui_.page() != shownPage_) {
      shownPage_ = ui_.page();
      bridge::showPage(shownPage_);
    }
    return static_cast<int>(std::ceil(ui_.clock().nextWake().value_or(-1)));
  }

 private:
  Rulebooks rulebooks_{loadContent};
  bridge::Storage storage_{"local"};
  bridge::Storage tabStorage_{"tab"};
  Profiles profiles_{rulebooks_, storage_, tabStorage_, bridge::readName};
  Art art_{bridge::artCatalogue()};
  Renderer renderer_;
  Painter painter_{art_, renderer_};
  Ui ui_{painter_, profiles_.settings()};
  Game game_{rulebooks_, profiles_, ui_, titleScreen()};
  Page shownPage_;
};

App& app() {
  static App only;
  return only;
}

}  // namespace
}  // namespace srps::web

/// The shell decides when to call this (shell/frames.js).
extern "C" EMSCRIPTEN_KEEPALIVE int srpsFrame() { return srps::web::app().frame(); }

extern "C" EMSCRIPTEN_KEEPALIVE void srpsRebuildPicture() { srps::web::app().rebuildPicture(); }

/// For a tab that has stopped with play that is not saved.
extern "C" EMSCRIPTEN_KEEPALIVE void srpsExportEverything() { srps::web::app().exportEverything(); }
