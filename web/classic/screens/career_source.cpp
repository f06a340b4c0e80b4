#include "classic/screens/career.h"
#include "classic/screens/codex/screens.h"
#include "classic/screens/common/words.h"
#include "classic/screens/front/screens.h"
#include "classic/screens/match/entrance.h"
#include "classic/screens/records/achievements.h"
#include "classic/screens/records/screens.h"

namespace srps::web::classic {
namespace {

/// A seed at least twice as low, and by three places or more.
std::optional<Seat> underdogOf(const CareerView& career) {
  const Per<Seat, int> seeds{{career.bracket().seedOf(playerId), career.bracket().seedOf(career.opponent())}};
  for (const Seat seat : every<Seat>()) {
    if (seeds[seat] >= std::max(2 * seeds[opposite(seat)], seeds[opposite(seat)] + 3)) return seat;
  }
  return std::nullopt;
}

class CareerSource final : public MatchSource {
 public:
  explicit CareerSource(Classic& mode) : mode_(mode) {}

  const Content& content() const override { return mode_.chronicle().content(); }
  std::optional<Tree> hiddenTree() const override { return mode_.chronicle().hiddenTree(); }

  std::vector<Way> menu() override {
    const std::string whyNoBracket =
        mode_.career().hasTournament() ? "" : tr("No tournament is being played.");
    return {
        {{.id = "career", .label = tr("Career")}, [this] { mode_.visit(careerScreen(mode_)); }},
        {{.id = "trophies", .label = tr("Trophies")}, [this] { mode_.visit(trophyCaseScreen()); }},
        {{.id = "scouting", .label = tr("Scouting")}, [this] { mode_.visit(scoutingBookScreen(mode_)); }},
        {{.id = "codex", .label = tr("Codex")}, [this] { mode_.visit(codexScreen(mode_)); }},
        {{.id = "rankings", .label = tr("Rankings")}, [this] { mode_.visit(rankingsScreen()); }},
        {{.id = "bracket", .label = tr("Bracket"), .whyDisabled = whyNoBracket},
         [this] { mode_.visit(fullFieldScreen()); }},
        {{.id = "characters", .label = tr("Characters")}, [this] { leaveCareer(mode_, charactersScreen()); }},
        {{.id = "title", .label = tr("Title")}, [this] { leaveCareer(mode_); }}};
  }

  ShownMatch match() const override {
    const CareerView career = mode_.career();
    ShownMatch shown{career.advisedMatch(),
                     {{career.persona(playerId), mode_.chronicle().opponent()}},
                     career.treesOf(career.opponent()),
                     career.tier(),
                     tournamentName(career, career.tier()),
                     tr(shortNameOf(career.tournamentRules(career.tier()))),
                     ""};
    shown.detail = tr("Season {season}, {bestOf}",
                      {{"season", career.progress().season}, {"bestOf", bestOf(shown.match.format)}});
    shown.billing = {shown.match.format.playersLeft == 2, underdogOf(career)};
    if (hasAnEntrance(mode_, career.opponent()))
      shown.billing.theme = "champion-" + shown.people[rivalSeat].portrait;
    return shown;
  }

  Verdict apply(const MatchAction& action) override {
    CareerEvents events;
    return mode_.careers().play(action, events);
  }

  std::function<void()> scouting() override {
    return [this] { mode_.visit(scoutPageScreen(mode_.chronicle().scoutPage(mode_.career().opponent()))); };
  }

  void showResult() override { showCareer(mode_); }

  Aftermath aftermath(Ui& ui) override {
    const CareerView career = mode_.career();
    const MatchReport report = career.tournamentMatches().back();

    Aftermath after{report.won,
                    tr(roundName(career.tournamentRules(career.tier()), report.playersLeft)),
                    report.elo,
                    {},
                    {{.id = "replay", .label = tr("Replay")},
                     [this] { mode_.visit(replayScreen(mode_, mode_.chronicle().matchCount() - 1)); }},
                    [this] { advance(mode_); }};
    addJustEarnedCard(mode_, ui, after.notes);
    return after;
  }

 private:
  Classic& mode_;
};

}  // namespace

std::shared_ptr<MatchSource> careerSource(Classic& mode) { return std::make_shared<CareerSource>(mode); }

}  // namespace srps::web::classic
