#include "app/saves/exports.h"
#include "classic/records/markdown.h"
#include "classic/screens/common/chrome.h"
#include "classic/screens/common/words.h"
#include "classic/screens/match/messages.h"
#include "classic/screens/match/stage.h"
#include "classic/screens/records/screens.h"
#include "platform/bridge.h"
#include "ui/scroll.h"

namespace srps::web::classic {
namespace {

class ReplayScreen {
 public:
  ReplayScreen(const Chronicle& chronicle, int index)
      : match_(chronicle.match(index)), replay_(chronicle.replay(index)) {}

  void operator()(Classic& mode, Ui& ui) {
    ui.nameScreen("replay");
    drawMenuBackdrop(ui);
    Rect body = pageWithBack(mode, ui, tr(match_.title));
    if (replay_.throwEnds.empty()) {
      paragraph(ui, body, tr("This save does not hold the match's throws."), {.align = Align::Centre});
      return;
    }
    Rect side = ui.isPortrait() ? body.cutBottom(std::max(body.h - 230, 124), 2)
                                : body.cutRight(std::max(body.w - 330, 126), 3);
    drawButtons(mode, ui, side.cutBottom(ui.tap(), 3));
    const Scene scene = sceneOf(mode);
    ui.paint().clipped(body, [&] { drawStage(ui, body, scene); });
    scrollPanel(ui, concat("throw-", throw_), panel(ui.paint(), side).inset(-2),
                [&](Rect& flow) { drawAccount(ui, flow, scene); });
  }

 private:
  Scene sceneOf(const Classic& mode) const {
    const CareerView career = mode.career();
    MatchView over;
    over.format = career.format(match_.playersLeft);
    over.phase = MatchPhase::Over;
    MatchLog shown = replay_.events;
    shown.resize(replay_.throwEnds[throw_]);
    return {mode.content(),
            over,
            {.shown = shown},
            {{career.persona(playerId), career.persona(match_.opponent)}},
            roundsOf(shown, playerSeat),
            match_.tier,
            {.isForTitle = match_.playersLeft == 2}};
  }

  void drawAccount(Ui& ui, Rect& flow, const Scene& scene) const {
    label(ui, flow.cutTop(11, 1),
          tr("Throw {number} of {total}", {{"number", throw_ + 1}, {"total", replay_.throwEnds.size()}}),
          {Font::Small, ink::gold});
    for (const LogLine& message : messagesOf(scene.content, scene.people, scene.moment.shown, scene.own())) {
      if (throw_ > 0 && message.event < replay_.throwEnds[throw_ - 1]) continue;
      messageRow(ui, flow, message, Font::Body);
      if (contains(replay_.falseReads, message.event))
        iconRow(ui, flow, "icon/warning", tr("That read was false."), ink::bad);
    }
  }

  void drawButtons(Classic& mode, Ui& ui, Rect row) {
    if (iconButton(ui, row.cutLeft(ui.tap(), 3), {.id = "export-markdown", .label = tr("Export as Markdown")},
                   "icon/export")) {
      bridge::offerFile(fileNameFor(trIn("file name", "season {season} {match}",
                                         {{"season", match_.season}, {"match", match_.title}}),
                                    "md"),
                        matchAsMarkdown(language(), mode.chronicle(), match_.index));
    }
    const bool isLast = throw_ + 1 == sizeOf(replay_.throwEnds);
    if (iconButton(ui, row.column(0, 2, 3),
                   {.id = "previous-throw",
                    .label = tr("Previous throw"),
                    .whyDisabled = throw_ > 0 ? "" : tr("This is the first."),
                    .repeats = true},
                   "icon/left"))
      --throw_;
    if (iconButton(ui, row.column(1, 2, 3),
                   {.id = "next-throw",
                    .label = tr("Next throw"),
                    .whyDisabled = isLast ? tr("This is the last.") : "",
                    .takesFocus = true,
                    .repeats = true},
                   "icon/right"))
      ++throw_;
  }

  PastMatch match_;
  Replay replay_;
  int throw_ = 0;
};

}  // namespace

Screen replayScreen(const Classic& mode, int index) { return ReplayScreen(mode.chronicle(), index); }

}  // namespace srps::web::classic
