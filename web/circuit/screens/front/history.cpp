#include "circuit/ringside/common/blurbs.h"
#include "circuit/ringside/common/words.h"
#include "circuit/screens/common/chrome.h"
#include "circuit/screens/screens.h"
#include "core/days.h"
#include "core/text.h"
#include "ui/scroll.h"

namespace srps::web::circuit {
namespace {

Blurb blurbOfPast(const Content& content, const PastRun& past) {
  const std::optional<int> foe = indexOf(content.foes, past.foe);
  const Message story = past.isWon ? msg("Beat {foe}, for {bouts, plural, one {# win} other {# wins}}.")
                                   : msg("Fell to {foe}, after {bouts, plural, one {# win} other {# wins}}.");
  Blurb blurb{
      past.isWon ? "emblem/trophy" : concat("portal/", content.worlds[past.world].id),
      tr(Message(past.heat > 0 ? msg("{school}, heat {heat}") : msg("{school}"))
             .with({{"school", content.schools[past.school].name}, {"heat", past.heat}})),
      tr(story.with({{"foe", foe ? content.foes[*foe].name : msg("a custom foe")}, {"bouts", past.bouts}})),
      past.code.empty() ? tr("Custom rules") : past.code};
  if (!past.lead.empty())
    blurb.text += concat(" ", tr("{source} dealt the most.", {{"source", sourceName(content, past.lead)}}));
  if (past.day) blurb.note += concat(" ", tr("Daily run, {date}", {{"date", codeOfDay(*past.day)}}));
  return blurb;
}

void drawHistory(Circuit& mode, Ui& ui) {
  ui.nameScreen("circuit-history");
  drawMenuBackdrop(ui);
  const Profile& profile = mode.profile();
  scrollPanel(ui, "history", pageWithBack(mode, ui, tr("Past runs")).atMostWide(320), [&](Rect& flow) {
    textRow(ui, flow,
            tr("Runs finished: {played}. Won: {won}.",
               {{"played", profile.runsPlayed}, {"won", profile.runsWon}}),
            {.align = Align::Centre});
    for (int index = 0; index < sizeOf(profile.history); ++index) {
      const PastRun& past = profile.history[index];
      if (blurbButton(ui, flow,
                      {.id = concat("past-", index),
                       .label = "",
                       .whyDisabled = past.code.empty() ? tr("A run under a rule pack has no code.") : ""},
                      blurbOfPast(mode.standard(), past)))
        mode.openDialog(invitationDialog(mode, past.code));
    }
  });
}

}  // namespace

Screen historyScreen() { return drawHistory; }

}  // namespace srps::web::circuit
