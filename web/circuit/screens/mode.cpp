#include "app/screens.h"
#include "circuit/screens/screens.h"

namespace srps::web {
namespace circuit {
namespace {

class CircuitMode final : public RingMode {
 public:
  CircuitMode(App& app, Content content) : mode_(app, std::move(content)) {}

  void enter(std::string_view) override {
    if (mode_.isAtFault()) {
      mode_.app().modes().whenAllAreRunning([this] { mode_.app().visit(savesScreen()); });
    } else if (mode_.profile().run) {
      mode_.forgetRounds();
      showRun(mode_, Transition::Iris);
    } else {
      mode_.show(doorScreen());
    }
  }

  void follow(std::string_view, const std::string& code) override {
    if (mode_.isAtFault()) {
      enter("");
      return;
    }
    mode_.show(doorScreen());
    mode_.openDialog(invitationDialog(mode_, code));
  }

  const Content& standard() const override { return mode_.standard(); }
  bool isWorthABackup() const override { return mode_.profile().runsPlayed > 0; }

 private:
  Circuit mode_;
};

Screen screenOf(Phase phase) {
  switch (phase) {
    case Phase::Show:
    case Phase::GutCheck: return boutScreen();
    case Phase::Reward:
    case Phase::Opening: return rewardScreen();
    case Phase::Relic: return relicScreen();
    case Phase::Mastery: return masteryScreen();
    case Phase::Event:
    case Phase::Outcome: return eventScreen();
    case Phase::Recruit: return recruitScreen();
    case Phase::Map: return mapScreen();
    case Phase::Rest: return restScreen();
    case Phase::Forge: return forgeScreen();
    case Phase::Portal: return portalsScreen();
    default: return endingScreen();
  }
}

}  // namespace

void showRun(Circuit& mode, Transition transition) {
  mode.later([&mode, transition] { mode.show(screenOf(mode.view().phase), transition); });
}

}  // namespace circuit

ModeListing circuitMode() {  // NOLINT(misc-use-internal-linkage): the table of modes declares it
  return {.name = "circuit",
          .entries = {{"circuit", msg("Ring Circuit"), TitleEntry::Place::Main}},
          .links = {"run"},

          .start = [](App& app, bridge::BundleFiles&& data) -> std::unique_ptr<Mode> {
            return std::make_unique<circuit::CircuitMode>(app, circuit::loadContent(std::move(data)));
          }};
}

}  // namespace srps::web
