#include "classic/screens/career.h"
#include "classic/screens/codex/screens.h"
#include "classic/screens/front/screens.h"
#include "classic/screens/side_games/screens.h"
#include "core/text.h"

namespace srps::web {
namespace classic {
namespace {

class ClassicMode final : public Mode {
 public:
  ClassicMode(App& app, DataFiles data) : mode_(app, std::move(data)) {}

  void enter(std::string_view entry) override {
    const bool hasCareer = mode_.careers().chosen() != nullptr;
    mode_.setSource(entry == "codex" && hasCareer ? careerSource(mode_) : nullptr);
    if ((entry == doors::carryOn || entry == doors::resume) && hasCareer) {
      showCareer(mode_);
    } else if (entry == doors::carryOn || entry == doors::characters) {
      mode_.visit(charactersScreen());
    } else if (entry == doors::play) {
      startPlaying(mode_);
    } else if (entry == doors::welcome) {
      welcome();
    } else if (entry == "intro") {
      mode_.visit(introScreen());
    } else if (entry == "exhibition") {
      mode_.visit(exhibitionScreen(mode_));
    } else if (entry == "daily") {
      mode_.visit(dailyScreen(mode_));
    } else if (entry == "codex") {
      mode_.later([this] { mode_.visit(codexScreen(mode_)); });
    }
  }

  void follow(std::string_view, const std::string& code) override { visitChallenge(mode_, code); }

  std::string whereLeft() const override {
    if (mode_.careers().chosen() == nullptr) return "";
    const CareerView career = mode_.career();
    const bool isOver = career.progress().phase == CareerPhase::Finished;
    const Message where = isOver ? msg("{name}, retired") : msg("{name}, season {season}");
    return tr(where.with({{"name", career.persona(playerId).name}, {"season", career.progress().season}}));
  }

  bool isWorthABackup() const override {
    return std::ranges::any_of(mode_.careers().all(), [](const Character& each) {
      return each.file && !each.chronicle().view().honours().seasons.empty();
    });
  }

 private:
  /// Goes to the account's characters, or to making its first.
  void welcome() {
    if (!mode_.careers().all().empty() || !mode_.app().shelf().items().empty()) {
      mode_.visit(charactersScreen());
      return;
    }
    mode_.visit(newCharacterScreen());
    if (!mode_.profiles().settings().introSeen) mode_.visit(introScreen());
  }

  Classic mode_;
};

}  // namespace
}  // namespace classic

ModeListing classicMode() {  // NOLINT(misc-use-internal-linkage): the table of modes declares it
  using enum TitleEntry::Place;
  return {.name = "classic",
          .entries = {{"intro", msg("Watch the intro"), Corner, "icon/play"},
                      {"exhibition", msg("Exhibition"), Quick},
                      {"daily", msg("Daily"), Quick},
                      {"codex", msg("Codex"), Lesser}},
          .links = {"challenge"},
          .start = [](App& app, bridge::BundleFiles&& data) -> std::unique_ptr<Mode> {
            return std::make_unique<classic::ClassicMode>(app, std::move(data));
          }};
}

}  // namespace srps::web
