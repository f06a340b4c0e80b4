#include "circuit/ringside/common/blurbs.h"
#include "circuit/ringside/common/words.h"
#include "circuit/screens/common/chrome.h"
#include "circuit/screens/screens.h"
#include "core/text.h"
#include "ui/scroll.h"

namespace srps::web::circuit {
namespace {

Blurb blurbOfRecruit(const Circuit& mode, int recruit) {
  const Content& content = mode.content();
  const Mate& mate = content.mates[recruit];
  Blurb blurb = blurbOf(content, mate, mode.sight().depth().foeLevel);
  for (const Member& member : mode.view().crew) {
    if (const Union* combo = unionOf(content.combos, mate.skill, content.mates[member.mate].skill))
      blurb.text += concat(" ", tr("With {name}: {skill}!",
                                   {{"name", content.mates[member.mate].shortName}, {"skill", combo->name}}));
  }
  blurb.note = tr("\"{greeting}\" {terms}", {{"greeting", mate.greeting}, {"terms", blurb.note}});
  return blurb;
}

Screen replaceDialog(int index) {
  return [index](Circuit& mode, Ui& ui) {
    ui.nameScreen("circuit-replace");
    closeButton(mode, ui,
                dialogBox(ui, {[&](Rect& flow) {
                            headingRow(ui, flow, tr("Who leaves?"));
                            for (int seat = 0; seat < sizeOf(mode.view().crew); ++seat) {
                              const Blurb blurb =
                                  blurbOf(mode.content(), mode.content().mates[mode.view().crew[seat].mate],
                                          mode.sight().depth().foeLevel);
                              if (blurbButton(ui, flow, {.id = concat("replace-", seat), .label = ""}, blurb))
                                playAndGoOn(mode, Recruit{index, seat});
                            }
                          }},
                          260));
  };
}

void drawRecruits(Circuit& mode, Ui& ui) {
  ui.nameScreen("circuit-recruit");
  const RunView& run = mode.view();
  const bool isFull = sizeOf(run.crew) == mostAllies;
  Rect body = runPage(mode, ui, tr("Back room"));
  const Rect footer = footerOf(ui, body);
  const auto draw = [&](Rect& flow) {
    textRow(ui, flow,
            isFull ? tr("Your crew is full, but someone could step aside.")
                   : tr("One of them can join your crew."),
            {.align = Align::Centre});
    for (int index = 0; index < sizeOf(run.offer.mates); ++index) {
      if (!blurbButton(
              ui, flow,
              {.id = concat("recruit-", index), .label = "", .flow = isFull ? Flow::None : Flow::Choice},
              blurbOfRecruit(mode, run.offer.mates[index])))
        continue;
      ui.speaker().play("crew-call");
      if (isFull) mode.openDialog(replaceDialog(index));
      if (!isFull) playAndGoOn(mode, Recruit{index, sizeOf(run.crew)});
    }
    drawLesson(ui, flow, mode.takeLesson(false));
  };
  scrollPanel(ui, "recruits", body.atMostWide(ui.isPortrait() ? 280 : 420), draw, {.centred = true});
  if (plainButton(ui, footer, {.id = "go-on", .label = tr("Take nobody"), .flow = Flow::Choice}))
    playAndGoOn(mode, GoOn{});
}

}  // namespace

Screen recruitScreen() { return drawRecruits; }

}  // namespace srps::web::circuit
