#include "classic/match/hooks.h"
#include "classic/records/debrief.h"
#include "classic/screens/common/details.h"
#include "classic/screens/common/statistics.h"
#include "classic/screens/common/throw_strip.h"
#include "classic/screens/common/words.h"
#include "classic/screens/match/drama.h"
#include "classic/screens/match/messages.h"
#include "classic/screens/match/scoreboard.h"
#include "classic/screens/match/screens.h"

namespace srps::web::classic {
namespace {

void drawMatchScene(Ui& ui, Rect area, const Scene& scene, bool won) {
  const Scoreboard board(ui, scene.people, scene.own(), area, area.centre().x);
  const Ring ring(area, area, board.height());
  const Crowd crowd = won ? Crowd::Cheering : Crowd::Watching;
  drawRingside(ui, ring, scene.tier, scene.billing.isSparring ? Crowd::Absent : crowd);
  if (!won) dim(ui.paint(), ring.venue, 110);
  for (const Seat seat : every<Seat>()) {
    const Face winners = seat == scene.own() ? Face::Cheer : Face::Gloat;
    drawBust(ui, ring.bust(scene.sideOf(seat), scene.people[seat].portrait,
                           won == (seat == scene.own()) ? winners : Face::Slump));
  }
  drawOutcome(ui, ring.venue.inset(0, 2), ring, scene, 100);
  board.draw(ui, ring, scene.match.score, scene.match.format, true);
}

/// The effect that had the last word in the last round, or else its throws.
Headline decidedBy(const Scene& scene, Seat winner) {
  std::optional<EffectId> decider;
  for (const MatchEvent& event : latestRoundOf(scene.match.events)) {
    if (event.as<RoundSettled>() != nullptr) break;
    if (!event.cause) continue;
    const Effect& cause = scene.content[*event.cause];
    const auto* fired = event.as<EffectFired>();
    const bool gambled = fired != nullptr && cause.hooks->role == Role::Gambles;
    const bool wonIt = fired != nullptr && fired->seat == winner && fired->result == Result::Worked &&
                       cause.hooks->role != Role::None && cause.hooks->role <= Role::BreaksTies;
    const auto* countered = event.as<Countered>();
    const bool turnedIt = countered != nullptr && countered->seat != winner &&
                          (cause.blocks == Tag::Luck || cause.turns == Tag::TieAlteration);
    if (gambled || wonIt || turnedIt) decider = event.cause;
  }
  if (decider) return {tr("Decided by"), tr(scene.content[*decider].name)};
  const Per<Seat, Throw>& throws = scene.latest<ThrowsRevealed>()->throws;
  return {tr("Decided by"), tr("{winner} over {loser}", {{"winner", throwName(throws[winner])},
                                                         {"loser", throwName(throws[opposite(winner)])}})};
}

Headline lengthOf(const Scene& scene, const MatchStory& story) {
  if (story.isKnockout) return {tr("The score when it struck"), scoreLine(story.score, scene.own())};
  if (story.isComeback()) return {tr("Turned around from"), scoreLine(story.lowPoint, scene.own())};
  return {tr("It took"),
          tr("{count, plural, one {# throw} other {# throws}}", {{"count", scene.rounds.size()}})};
}

ThrowStats throwsIn(const MatchView& match) {
  ThrowStats throws;
  throws.add(roundsOf(match.events, match.seat));
  return throws;
}

Headline standingAfter(const Aftermath& after, const MatchView& match) {
  if (after.elo) return {tr("Your Elo"), eloLine(*after.elo), colourOfChange(after.elo->change())};
  const std::optional<Throw> favourite = throwsIn(match).favourite();
  return {tr("Your favourite"), favourite ? tr(throwName(*favourite)) : trIn("favourite throw", "None")};
}

std::vector<LogLine> lastRoundOf(const Content& content, const ShownMatch& shown) {
  std::vector<LogLine> lines = messagesOf(content, shown.people, shown.match.events, shown.match.seat);
  std::erase_if(lines, [last = lines.back().begun](const LogLine& line) {
    return line.begun != last || line.weight == Weight::Loot;
  });
  return lines;
}

Card lastRoundCard(Ui& ui, std::vector<LogLine> lines) {
  return {[&ui, lines = std::move(lines)](Rect& flow) {
    headingRow(ui, flow, tr("The last round"));
    for (const LogLine& line : lines) messageRow(ui, flow, line, Font::Small);
  }};
}

void drawMatchDetails(Classic& mode, Ui& ui, Rect body) {
  const ShownMatch shown = mode.source().match();
  const Way review = mode.source().aftermath(ui).review;
  if (button(ui, footerOf(ui, body), review.spec)) review.take();
  const ThrowStats throws = throwsIn(shown.match);
  const auto drawThrows = [&](Rect& flow) {
    headingRow(ui, flow, tr("Throw by throw"));
    throwRows(ui, flow, roundsOf(shown.match.events, shown.match.seat));
  };
  drawCards(ui, "cards", body,
            {{drawThrows},
             lastRoundCard(ui, lastRoundOf(mode.content(), shown)),
             throwMixCard(ui, shown.people[shown.match.seat].portrait, tr("Your throws"), throws)});
}

void drawMatchResult(Classic& mode, Ui& ui) {
  ui.nameScreen("match-result");
  const ShownMatch shown = mode.source().match();
  const Aftermath after = mode.source().aftermath(ui);
  const MatchView& match = shown.match;
  const Scene scene{
      mode.content(), match,        {.shown = match.events}, shown.people, roundsOf(match.events, match.seat),
      shown.venue,    shown.billing};
  const MatchStory story = *storyOf(match.events, match.format);
  const Rect body = scenePage(mode, ui, after.title);
  ui.speaker().setMusic("menus");
  ui.speaker().playOnce("result", after.won ? "match-won" : "match-lost");

  Tableau tableau{[&](Rect area) { drawMatchScene(ui, area, scene, after.won); },
                  {decidedBy(scene, story.winner), lengthOf(scene, story), standingAfter(after, match)}};
  if (!after.won && mode.profiles().settings().jessie && !shown.billing.isSparring)
    tableau.notes.push_back({[&](Rect& flow) {
      jessieRow(ui, flow, Expression::Determined, tr(debriefOf(mode.content(), match)));
    }});
  // Anything but a plain throw is spelt out, since at instant speed it has not been seen.
  if (std::vector<LogLine> lines = lastRoundOf(mode.content(), shown); lines.size() > 1)
    tableau.notes.push_back(lastRoundCard(ui, std::move(lines)));
  tableau.notes.insert(tableau.notes.end(), after.notes.begin(), after.notes.end());
  tableau.notes.push_back({[&](Rect& flow) {
    const Persona& rival = shown.people[scene.rival()];
    textRow(ui, flow, scene.rivalSays(after.won ? rival.loseLine : rival.winLine), {Font::Small});
  }});
  if (drawSceneFooter(mode, ui, drawTableau(ui, body, tableau, mode.shownAt()), drawMatchDetails))
    after.moveOn();
}

}  // namespace

Screen matchResultScreen() { return drawMatchResult; }

}  // namespace srps::web::classic
