#include "classic/screens/jessie/screens.h"
#include "classic/screens/jessie/speech.h"

namespace srps::web::classic {
namespace {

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
    if (!coversScreen || wasHeld_) return;
    const CoachBeat& beat = mode.content().beats[cue->beat];
    const Persona player = mode.career().persona(playerId);
    if (speech_.play(
            mode, ui,
            {scriptOf(mode.content(), *cue, player.name), beat.dismissesItself, beat.venue, player.portrait}))
      mode.later([&mode] { mode.careers().dismissCue(); });
  }

 private:
  Screen beneath_;
  bool wasHeld_ = false;
  Speech speech_;
};

}  // namespace

Screen withJessie(Screen screen) { return Dialogue(std::move(screen)); }

}  // namespace srps::web::classic
