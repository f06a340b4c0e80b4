#include "classic/screens/front/screens.h"
#include "classic/screens/jessie/speech.h"
#include "classic/screens/side_games/side_game.h"
#include "platform/bridge.h"

namespace srps::web::classic {
namespace {

Contest resumed(const Content& content, const ExhibitionMatch& match) {
  return Contest::resumed(content, sparringPlan(content, match.seed), match.moves);
}

Screen meetingScreen() {
  return [speech = Speech()](Classic& mode, Ui& ui) mutable {
    ui.nameScreen("meeting");
    ui.speaker().setMusic("menus");
    const Content& content = mode.standard();
    if (!speech.play(mode, ui, {meetingScript(content), false, 1, content.portraits.front()})) return;
    mode.back();
    mode.visit(newCharacterScreen());
  };
}

void leaveGym(Classic& mode) {
  mode.visit(mode.profiles().settings().jessie ? meetingScreen() : newCharacterScreen());
}

}  // namespace

void startPlaying(Classic& mode) {
  const ExhibitionMatch match =
      mode.sideGames().get().sparring.value_or(ExhibitionMatch{bridge::randomWord(), {}});
  const auto contest = std::make_shared<Contest>(resumed(mode.standard(), match));
  if (contest->isOver()) {
    leaveGym(mode);
    return;
  }
  const auto onLeave = [contest](Classic& after) {
    if (contest->isOver()) leaveGym(after);
  };
  const auto note = [contest, seed = match.seed](SideGames& games) {
    games.sparring = {seed, contest->moves()};
  };
  showSideGame(mode, {contest, tr("Practice"), onLeave, note});
}

std::optional<SparringMatch> finishedSparring(const Classic& mode) {
  const std::optional<ExhibitionMatch>& match = mode.sideGames().get().sparring;
  if (!match) return std::nullopt;
  const Contest contest = resumed(mode.standard(), *match);
  if (!contest.isOver()) return std::nullopt;
  return SparringMatch{static_cast<CompetitorId>(mode.standard().sparring.opponent), contest.match().events};
}

}  // namespace srps::web::classic
