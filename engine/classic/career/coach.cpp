#include "classic/career/coach.h"

#include "classic/content/placeholders.h"
#include "classic/match/hooks.h"
#include "classic/match/view.h"
#include "core/text.h"
#include "core/visit.h"

namespace srps {
namespace {

constexpr int firstCheckInSeason = 3;
constexpr int notableRank = 50;

class Coach {
 public:
  Coach(const Content& content, Career& career)
      : content_(content), career_(career), memory_(career.honours.coach) {}

  void onEvent(const CareerEvent& event) {
    visitWith(
        event, [&](const MatchEvent& inMatch) { onMatchEvent(inMatch); },
        [&](const TournamentEnded& ended) { onTournamentEnd(ended.result); },
        [&](const SeasonEnded& ended) { onSeasonEnd(ended.result); },
        [&](const CareerEnded& ended) { once(ended.inducted ? "M-05" : "M-07"); });
  }

  /// The tutorials, which wait for the first time that their subject is in front of the player.
  void onPhase(bool isNew) {
    const Progress& progress = career_.progress;
    switch (progress.phase) {
      case CareerPhase::TreeChoice:
        if (progress.season > 1) {
          once("T-14");
          break;
        }
        once("T-01", {.points = content_.startingPoints});
        once("T-02");
        break;
      case CareerPhase::Training:
        if (isNew && progress.season >= firstCheckInSeason) checkIn();
        once(progress.season == 1 ? "T-03" : "T-13");
        break;
      case CareerPhase::PreSeason: noticeLegendary(progress.kit.items); break;
      case CareerPhase::Bracket: once("T-04"); break;
      case CareerPhase::Match:
        onTurn(viewOf(content_, career_.tournament->match->state, {}, playerSeat));
        break;
      case CareerPhase::Standings: once("T-12"); break;
      default: break;
    }
  }

 private:
  void say(std::string_view id, Cue cue = {}) {
    const auto beat = std::ranges::find(content_.beats, id, &CoachBeat::id);
    if (beat == content_.beats.end()) return;
    cue.beat = static_cast<int>(beat - content_.beats.begin());
    memory_.queue.push_back(cue);
  }

  void once(const std::string& id, Cue cue = {}, std::string_view variant = "") {
    if (contains(memory_.oneShots, id)) return;
    memory_.oneShots.push_back(id);
    say(concat(id, variant), cue);
  }

  void checkIn() {
    const auto isCheckIn = [](const CoachBeat& beat) { return beat.id.starts_with("M-12"); };
    if (sizeOf(memory_.checkIns) >= countIf(content_.beats, isCheckIn)) memory_.checkIns.clear();
    for (const CoachBeat& beat : content_.beats) {
      if (!isCheckIn(beat) || contains(memory_.checkIns, beat.id)) continue;
      memory_.checkIns.push_back(beat.id);
      say(beat.id);
      return;
    }
  }

  void noticeLegendary(std::span<const EffectId> items) {
    if (std::ranges::any_of(items, [&](EffectId item) { return content_[item].tier == Tier::Legendary; }))
      once("M-10");
  }

  void onTurn(const MatchView& match) {
    if (match.prompt != Prompt::None || match.phase == MatchPhase::Over) return;
    if (match.phase == MatchPhase::GutCheck) {
      once("T-06");
      return;
    }
    once("T-05");
    for (const Usable& skill : match.skills) {
      if (skill.refused) continue;
      once("T-08", {.skill = skill.effect});
      if (content_[skill.effect].hooks->role == Role::Gambles) once("T-15");
    }
    if (!match.items.empty()) once("T-09");
  }

  bool hasRole(const MatchEvent& event, Role role) const {
    return event.cause && content_[*event.cause].hooks->role == role;
  }

  void onMatchEvent(const MatchEvent& event) {
    if (const auto* countered = event.as<Countered>();
        countered != nullptr && countered->seat == rivalSeat && event.cause) {
      hasStolen_ = hasStolen_ || content_[*event.cause].turns == Tag::Active;
    }
    if (const auto* fired = event.as<EffectFired>(); fired != nullptr && hasRole(event, Role::Gambles)) {
      gambleHeld_ =
          gambleHeld_ || (fired->seat == playerSeat && fired->result == Result::Worked && !hasStolen_);
    }
    if (const auto* settled = event.as<RoundSettled>(); settled != nullptr && !settled->erased) {
      once("T-07", {}, concat("-", nameOf(outcomeFor(playerSeat, settled->winner))));
      if (gambleHeld_ && settled->winner == playerSeat) once("M-11");
    }
    if (const auto* moved = event.as<ItemMoved>(); moved != nullptr && moved->gained)
      noticeLegendary(std::array{moved->item});
    if (const auto* ended = event.as<MatchEnded>(); ended != nullptr && ended->winner == playerSeat)
      onMatchWon(*career_.tournament->match);
  }

  void onMatchWon(const LiveMatch& match) {
    bool trailedByTwo = false;
    bool wonInOneThrow = false;
    for (const MatchEvent& event : match.log) {
      if (const auto* settled = event.as<RoundSettled>())
        trailedByTwo = trailedByTwo || settled->score == Score{{0, 2}};
      if (event.as<MatchRestarted>() != nullptr) trailedByTwo = false;
      wonInOneThrow =
          wonInOneThrow || (event.as<EffectFired>() != nullptr && hasRole(event, Role::EndsMatch));
    }
    if (trailedByTwo) once("M-08");
    if (match.state.score[rivalSeat] == 0 && !wonInOneThrow) once("M-09");
    if (match.state.format.playersLeft == 4) once("M-02");
  }

  void onTournamentEnd(const TournamentResult& result) {
    if (result.place == 1) once("M-01");
    if (result.tier == content_.topTier() && result.isFinalist()) say(result.place == 1 ? "M-06" : "M-04");
  }

  void onSeasonEnd(const SeasonResult& season) {
    if (season.rank <= notableRank) once("M-03");
    const TournamentResult& last = career_.honours.tournaments.back();
    if (!last.isFinalist()) say(concat("C-", last.tier), {.points = season.consolationPoints});
  }

  const Content& content_;
  const Career& career_;
  CoachMemory& memory_;
  bool hasStolen_ = false;
  bool gambleHeld_ = false;
};

}  // namespace

void cueBeats(const Content& content, Career& career, CareerPhase before,
              std::span<const CareerEvent> events) {
  Coach coach(content, career);
  for (const CareerEvent& event : events) coach.onEvent(event);
  coach.onPhase(career.progress.phase != before);
}

std::vector<SpokenBox> scriptOf(const Content& content, const Cue& cue, const std::string& playerName) {
  Placeholders offered = placeholdersOf(content, playerName);
  offered.push_back({"points", cue.points});
  if (cue.skill) offered.push_back({"skill", content[*cue.skill].name});
  std::vector<SpokenBox> boxes;
  for (const DialogueBox& box : content.beats[cue.beat].boxes) {
    if (cue.points != 0 || !holdsPlaceholder(box.text, "points"))
      boxes.push_back({box.expression, messageOf(box.text, offered)});
  }
  return boxes;
}

}  // namespace srps
