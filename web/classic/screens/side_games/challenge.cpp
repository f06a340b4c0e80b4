#include "classic/side_games/challenge.h"

#include "app/dialogs.h"
#include "classic/screens/codex/screens.h"
#include "classic/screens/common/chrome.h"
#include "classic/screens/common/links.h"
#include "classic/screens/common/people.h"
#include "classic/screens/common/words.h"
#include "classic/screens/side_games/screens.h"
#include "classic/screens/side_games/side_game.h"
#include "platform/bridge.h"

namespace srps::web::classic {
namespace {

constexpr int millisecondsBetweenLooksAtTheDate = 30'000;

class ChallengeScreen {
 public:
  /// It goes on from where it was left.
  ChallengeScreen(const Classic& mode, const ChallengeEntry& entry)
      : ChallengeScreen(entry, mode.sideGames().get().resume(mode.standard(), entry)) {}

  void operator()(Classic& mode, Ui& ui) {
    ui.nameScreen("challenge");
    followTheDate(mode, ui);
    drawVenueBackdrop(ui, contest_->plan().venue);
    Rect body = pageWithBack(mode, ui, title(), contest_->isOver() ? Flow::Next : Flow::None);
    const Rect footer = footerOf(ui, body);
    drawCards(ui, "challenge", body,
              {{[&](Rect& flow) { drawStanding(mode, ui, flow); }, Trim::Gold},
               {[&](Rect& flow) { drawBuild(mode, ui, flow); }}});
    if (contest_->isOver()) {
      drawEndButtons(mode, ui, footer);
      return;
    }
    const std::string text = contest_->isPlaying() ? tr("Carry on") : tr("Play match");
    if (button(ui, footer, {.id = "play", .label = text, .flow = Flow::Next})) play(mode);
  }

 private:
  ChallengeScreen(ChallengeEntry entry, Contest contest)
      : entry_(std::move(entry)), contest_(std::make_shared<Contest>(std::move(contest))) {}

  static void replaceWith(Classic& mode, ChallengeScreen screen) {
    mode.back();
    mode.visit(std::move(screen));
  }

  std::string title() const {
    if (entry_.isPractice) return tr("Practice");
    return entry_.day() ? tr("Daily challenge") : tr("Challenge");
  }

  /// A daily challenge that is left open moves on to the new day's, unless it is half played.
  void followTheDate(const Classic& mode, Ui& ui) {
    if (!entry_.day()) return;
    ui.clock().wakeIn(millisecondsBetweenLooksAtTheDate);
    if (bridge::today() == today_) return;
    const SideGames& games = mode.sideGames().get();
    today_ = bridge::today();
    if (!games.isUnderWay(entry_)) *this = ChallengeScreen(mode, games.dailyOn(today_));
  }

  void play(Classic& mode) const {
    showSideGame(
        mode,
        {contest_, title(), [entry = entry_](Classic& after) { after.visit(ChallengeScreen(after, entry)); },
         [entry = entry_, contest = contest_](SideGames& games) { games.note(entry, *contest); }});
  }

  void drawEndButtons(Classic& mode, Ui& ui, Rect footer) const {
    const SideGames& games = mode.sideGames().get();
    if (button(ui, footer.column(0, 2, 4), {.id = "practise", .label = tr("Practise")})) {
      const ChallengeEntry practice{entry_.code, true};
      replaceWith(mode, games.isUnderWay(practice)
                            ? ChallengeScreen(mode, practice)
                            : ChallengeScreen(practice, {contest_->content(), contest_->plan()}));
    }
    if (button(ui, footer.column(1, 2, 4), {.id = "share", .label = tr("Share"), .takesFocus = true},
               &shades::gold)) {
      const int streak = games.streak.lengthOn(entry_.day().value_or(today_));
      bridge::offerText(resultToPaste(language(), *contest_, entry_, streak, bridge::address()));
    }
    reportCopying(ui, msg("Copied: your result, and a link for a friend."));
  }

  std::string terms() const {
    if (entry_.isPractice) return tr("This try does not count towards a streak, and its result says so.");
    if (!entry_.day()) return tr("The same for anyone with the link. It does not count towards a streak.");
    if (entry_.day() == today_)
      return tr("One try a day, the same for everyone. Finish it, win or lose, to keep your streak.");
    return contest_->isOver() ? tr("That day is over, and there is a new challenge.")
                              : tr("You began this before its day ended, so finishing it still counts.");
  }

  void drawStanding(Classic& mode, Ui& ui, Rect& flow) const {
    const SideGames& games = mode.sideGames().get();
    headingRow(ui, flow, contest_->isOver() ? tr(finishOf(*contest_)) : entry_.code, Align::Centre);
    textRow(ui, flow, terms(), {Font::Small, ink::quiet});
    if (const std::optional<int> day = entry_.day()) {
      const int length = games.streak.lengthOn(contest_->isOver() ? today_ : *day);
      factRow(ui, flow, tr("Streak"),
              tr("{days, plural, one {# day} other {# days}}, best {best}",
                 {{"days", length}, {"best", games.streak.best}}),
              ink::gold);
      if (day == today_) factRow(ui, flow, tr("Day ends at"), bridge::endOfToday());
    }
    if (dayOfCode(entry_.code).value_or(today_) != today_ &&
        button(ui, flow.cutTop(ui.tap(), 3), {.id = "today", .label = tr("Today's challenge")}))
      replaceWith(mode, {mode, games.todays(today_)});
    drawFixtures(ui, flow);
  }

  void drawFixtures(Ui& ui, Rect& flow) const {
    const std::vector<ContestResult>& results = contest_->results();
    int index = 0;
    for (const Fixture& fixture : contest_->plan().fixtures) {
      const Persona& rival = contest_->content().roster[fixture.opponent].persona;
      std::string state = bestOf(fixture.format);
      Mood mood = Mood::Calm;
      if (index < sizeOf(results)) {
        const Message result = results[index].won ? msg("You won {score}") : msg("You lost {score}");
        state = tr(result.with({{"score", finalScoreLine(results[index].score, fixture.format)}}));
        mood = results[index].won ? Mood::Upset : Mood::Happy;
      }
      if (index <= sizeOf(results) - (contest_->isOver() ? 1 : 0)) {
        personRow(ui, flow, rival, {tr(roundName(fixture.format.playersLeft)), state}, Side::Rival, mood);
      } else {
        factRow(ui, flow, tr(roundName(fixture.format.playersLeft)), rival.name);
      }
      ++index;
    }
  }

  void drawBuild(Classic& mode, Ui& ui, Rect& flow) const {
    const Kit& kit = contest_->kit();
    std::vector<EffectId> effects(kit.skills.begin(), SkillSet::end());
    effects.insert(effects.end(), kit.items.begin(), kit.items.end());
    headingRow(ui, flow, tr("Your build"));
    textRow(ui, flow, tr("Tap one to read it."), {Font::Small, ink::quiet});
    if (const std::optional<int> tapped = effectGrid(ui, flow, contest_->content(), "build-", effects))
      mode.visit(codexEntryScreen(mode, effects[*tapped]));
  }

  ChallengeEntry entry_;
  int today_ = bridge::today();
  std::shared_ptr<Contest> contest_;
};

}  // namespace

Screen dailyScreen(const Classic& mode) {
  return ChallengeScreen(mode, mode.sideGames().get().dailyOn(bridge::today()));
}

void visitChallenge(Classic& mode, const std::string& code) {
  const std::optional<std::string> valid = challengeCode(code);
  if (!valid) {
    mode.openDialog(
        refusal(tr("Not a challenge"), tr("The link's code should be 1 to 32 letters, digits and hyphens.")));
    return;
  }
  if (const std::optional<ChallengeEntry> entry = mode.sideGames().get().entryFor(*valid, bridge::today())) {
    mode.visit(ChallengeScreen(mode, *entry));
  } else {
    mode.openDialog(refusal(
        tr("Not yet"),
        tr("The challenge of {date} opens on that day, by UTC. If that is today, check this device's clock.",
           {{"date", *valid}})));
  }
}

}  // namespace srps::web::classic
