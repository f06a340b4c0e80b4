#include "classic/screens/side_games/side_game.h"

#include "app/screens.h"
#include "classic/npc/offstage.h"
#include "classic/screens/codex/screens.h"
#include "classic/screens/common/words.h"
#include "classic/screens/match/messages.h"
#include "classic/screens/match/screens.h"

namespace srps::web::classic {
namespace {

class SideGameSource final : public MatchSource {
 public:
  SideGameSource(Classic& mode, SideGame side) : mode_(mode), side_(std::move(side)) {}

  const Content& content() const override { return side_.contest->content(); }

  std::vector<Way> menu() override {
    return {{{.id = "codex", .label = tr("Codex")}, [this] { mode_.visit(codexScreen(mode_)); }},
            {{.id = "leave", .label = tr("Leave")}, [this] { leave(); }}};
  }

  ShownMatch match() const override {
    const Contest& contest = *side_.contest;
    const Persona player = mode_.careers().chosen() != nullptr
                               ? mode_.career().persona(playerId)
                               : Persona{tr("Rookie"), content().portraits.front()};
    ShownMatch shown{contest.match(),
                     {{player, contest.opponent().persona}},
                     treesOf(contest.opponent()),
                     contest.plan().venue,
                     side_.title,
                     side_.title,
                     "",
                     contest.plan().fixtures.size() > 1};
    shown.detail = bestOf(shown.match.format);
    shown.billing = {.isForTitle = shown.isInBracket && shown.match.format.playersLeft == 2,
                     .isSparring = contest.plan().isBareHanded};
    return shown;
  }

  Verdict apply(const MatchAction& action) override {
    const Verdict refused = side_.contest->apply(action);
    mode_.sideGames().change(side_.note);
    return refused;
  }

  void showResult() override { mode_.show(matchResultScreen(), Transition::Checkerboard); }

  Aftermath aftermath(Ui&) override {
    return {
        side_.contest->results().back().won,
        side_.title,
        std::nullopt,
        {},
        {{.id = "log", .label = tr("Match log")}, [this] { mode_.visit(matchLogScreen(LogTab::Events)); }},
        [this] { leave(); }};
  }

 private:
  void leave() {
    mode_.setSource(nullptr);
    mode_.show(titleScreen());
    side_.onLeave(mode_);
  }

  Classic& mode_;
  SideGame side_;
};

}  // namespace

void showSideGame(Classic& mode, const SideGame& side) {
  mode.later([&mode, side = side] {
    side.contest->beginMatch();
    mode.sideGames().change(side.note);
  });
  mode.setSource(std::make_shared<SideGameSource>(mode, side));
  mode.show(matchScreen(), Transition::Iris);
}

}  // namespace srps::web::classic
