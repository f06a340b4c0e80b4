#include "modes/challenge.h"

#include "platform/bridge.h"
#include "screens/common/chrome.h"
#include "screens/common/dialogs.h"
#include "screens/common/links.h"
#include "screens/common/people.h"
#include "screens/common/words.h"
#include "screens/screens.h"

namespace srps::web {
namespace {

class ChallengeScreen {
 public:
  /// With a `day`, this is that day's one attempt that counts, and it goes on from where it was left.
  ChallengeScreen(const Game& game, std::string code, std::optional<int> day)
      : code_(std::move(code)), day_(day) {
    const Content& content = game.rulebooks().standard();
    contest_ = std::make_shared<Contest>(day ? game.profiles().daily().attemptOn(content, *day)
                                             : Contest(content, challengePlan(content, code_)));
  }

  void operator()(Game& game, Ui& ui) const {
    ui.nameScreen("challenge");
    drawVenueBackdrop(ui, contest_->plan().venue);
    Rect body = pageWithBack(game, ui, title(), contest_->isOver() ? Flow::Next : Flow::None);
    const Rect footer = footerOf(ui, body);
    drawCards(ui, "challenge", body,
              {{[&](Rect& flow) { drawStanding(ui, flow, game.profiles().daily()); }, Trim::Gold},
               {[&](Rect& flow) { drawBuild(game, ui, flow); }}});
    if (!contest_->isOver()) {
      const std::string text = contest_->isPlaying() ? "Carry on" : "Play match";
      if (button(ui, footer, {.id = "play", .label = text, .flow = Flow::Next})) play(game);
      return;
    }
    if (button(ui, footer.column(0, 2, 4), {.id = "practise", .label = "Practise"})) {
      game.back();
      game.visit(ChallengeScreen(game, code_, std::nullopt));
    }
    if (button(ui, footer.column(1, 2, 4), {.id = "share", .label = "Share", .takesFocus = true},
               &shades::gold)) {
      const int streak = day_ ? game.profiles().daily().streak : 0;
      if (bridge::offerText(resultToPaste(*contest_, code_, streak, bridge::address())))
        ui.notify("Copied: your result, and a link for a friend.", Trim::Gold);
    }
  }

 private:
  std::string title() const { return day_ ? "Daily challenge" : "Challenge"; }

  void play(Game& game) const {
    SideGame side{contest_, title(), [screen = *this](Game& after) { after.visit(screen); }};
    if (day_)
      side.onMove = [day = *day_, contest = contest_](Profiles& profiles) {
        profiles.noteDaily(day, *contest);
      };
    showSideGame(game, side);
  }

  void drawStanding(Ui& ui, Rect& flow, const DailyRecord& daily) const {
    headingRow(ui, flow, contest_->isOver() ? finishOf(*contest_) : code_, Align::Centre);
    textRow(ui, flow,
            day_ ? "One try a day, the same for everyone. Finish it, win or lose, to keep your streak."
                 : "The same for anyone with the link. It does not count towards a streak.",
            {Font::Small, ink::quiet});
    if (day_)
      factRow(ui, flow, "Streak", concat(counted(daily.streakOn(*day_), "day"), ", best ", daily.bestStreak),
              ink::gold);
    const std::vector<ContestResult>& results = contest_->results();
    int index = 0;
    for (const Fixture& fixture : contest_->plan().fixtures) {
      const Persona& rival = contest_->content().roster[fixture.opponent].persona;
      std::string state = bestOf(fixture.format);
      Mood mood = Mood::Calm;
      if (index < sizeOf(results)) {
        state = concat(results[index].won ? "You won " : "You lost ", scoreLine(results[index].score));
        mood = results[index].won ? Mood::Upset : Mood::Happy;
      }
      if (index <= sizeOf(results) - (contest_->isOver() ? 1 : 0)) {
        personRow(ui, flow, rival, {roundName(fixture.format.playersLeft), state}, rivalSeat, mood);
      } else {
        factRow(ui, flow, roundName(fixture.format.playersLeft), rival.name);
      }
      ++index;
    }
  }

  void drawBuild(Game& game, Ui& ui, Rect& flow) const {
    const Kit& kit = contest_->kit();
    std::vector<EffectId> effects(kit.skills.begin(), SkillSet::end());
    effects.insert(effects.end(), kit.items.begin(), kit.items.end());
    headingRow(ui, flow, "Your build");
    textRow(ui, flow, "Tap one to read it.", {Font::Small, ink::quiet});
    if (const std::optional<int> tapped = effectGrid(ui, flow, contest_->content(), "build-", effects))
      game.visit(codexEntryScreen(game, effects[*tapped]));
  }

  std::string code_;
  std::optional<int> day_;
  std::shared_ptr<Contest> contest_;
};

}  // namespace

void visitChallenge(Game& game, const std::string& code) {
  const std::optional<std::string> valid = challengeCode(code);
  if (!valid) {
    game.openDialog(
        refusal("Not a challenge", "The link's code should be 1 to 32 letters, digits and hyphens."));
    return;
  }
  const int today = bridge::today();
  game.visit(ChallengeScreen(game, *valid, *valid == codeOfDay(today) ? std::optional(today) : std::nullopt));
}

}  // namespace srps::web
