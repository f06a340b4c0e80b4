#include "classic/career/coach.h"

#include "classic/content/placeholders.h"
#include "classic/match/futility.h"
#include "classic/match/hooks.h"
#include "classic/match/story.h"
#include "core/text.h"
#include "core/visit.h"

namespace srps {
namespace {

constexpr int firstCheckInSeason = 3;
constexpr int notableRank = 50;
constexpr std::string_view firstBeat = "T-01";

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
        once(std::string(firstBeat),
             {.points = content_.startingPoints, .followsMeeting = career_.stats.sparring.has_value()});
        once("T-02");
        break;
      case CareerPhase::Training:
        if (isNew && progress.season >= firstCheckInSeason) checkIn();
        once(progress.season == 1 ? "T-03" : "T-13");
        break;
      case CareerPhase::PreSeason: noticeLegendary(progress.kit.items); break;
      case CareerPhase::Bracket: once("T-04"); break;
      case CareerPhase::Match: {
        const LiveMatch& match = *career_.tournament->match;
        onTurn(advisedViewOf(content_, match.state, match.log, playerSeat));
        break;
      }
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
      if (isGutCheckEventful(match)) once("T-06");
      return;
    }
    for (const Usable& skill : match.skills) {
      if (skill.refused) continue;
      once("T-08", {.skill = skill.effect});
      if (content_[skill.effect].hooks->role == Role::Gambles) once("T-15");
    }
    if (!match.items.empty()) once("T-09");
    once("T-05");  // last, since it asks for the throw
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
    const MatchStory story = *storyOf(match.log, match.state.format);
    const auto wonInOneThrow = [&](const MatchEvent& event) {
      return event.as<EffectFired>() != nullptr && hasRole(event, Role::EndsMatch);
    };
    if (story.lowPoint[playerSeat] == 0 && story.isComeback()) once("M-08");
    if (story.score[rivalSeat] == 0 && std::ranges::none_of(match.log, wonInOneThrow)) once("M-09");
    // She may have been off for the real firsts.
    if (match.state.format.playersLeft == 4)
      once("M-02", {},
           std::ranges::any_of(career_.honours.tournaments, &TournamentResult::isFinalist) ? "-later" : "");
  }

  void onTournamentEnd(const TournamentResult& result) {
    if (result.place == 1)
      once("M-01", {},
           std::ranges::count(career_.honours.tournaments, 1, &TournamentResult::place) > 1 ? "-later" : "");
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

std::vector<std::string> lessonsIn(const CoachMemory& memory) {
  std::vector<std::string> lessons = memory.oneShots;
  std::erase_if(lessons, [](const std::string& id) { return !id.starts_with("T-"); });
  return lessons;
}

std::vector<SpokenBox> scriptOf(const Content& content, const Cue& cue, const std::string& playerName) {
  Placeholders offered = placeholdersOf(content, playerName);
  offered.push_back({"points", cue.points});
  if (cue.skill) offered.push_back({"skill", content[*cue.skill].name});
  std::vector<SpokenBox> boxes;
  for (const DialogueBox& box : content.beats[cue.beat].boxes) {
    if (cue.followsMeeting && box.part) continue;
    if (cue.points != 0 || !holdsPlaceholder(box.text, "points"))
      boxes.push_back({box.expression, messageOf(box.text, offered), box.pointsAt});
  }
  return boxes;
}

std::vector<SpokenBox> meetingScript(const Content& content) {
  std::vector<SpokenBox> boxes;
  for (const DialogueBox& box : std::ranges::find(content.beats, firstBeat, &CoachBeat::id)->boxes) {
    if (box.part == StoryPart::Meeting)
      boxes.push_back({box.expression, messageOf(box.text, placeholdersOf(content))});
  }
  return boxes;
}

}  // namespace srps
