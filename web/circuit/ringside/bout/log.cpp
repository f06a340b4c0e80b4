#include "circuit/ringside/bout/pages.h"
#include "circuit/ringside/common/chrome.h"
#include "circuit/ringside/common/words.h"
#include "circuit/ringside/common/workings.h"

namespace srps::web::circuit {

App::Screen logScreen(Ringside& mode) {
  return [&mode, rounds = mode.rounds(), back = 0, remarks = std::optional<Remarks>()](App& app,
                                                                                       Ui& ui) mutable {
    ui.nameScreen("circuit-log");
    drawDimWorld(mode, ui);
    Rect body = pageWithBack(app, ui, tr("Log"));
    const int count = sizeOf(rounds);
    if (count == 0) {
      drawCards(ui, "log", body, {{[&](Rect& flow) {
                  textRow(ui, flow, tr("No round of this bout has been played since the page opened."));
                }}});
      return;
    }
    const PlayedRound& round = rounds[count - 1 - back];
    if (!remarks) remarks = remarksOn(round.bout(), round.report.events);
    const Rect footer = footerOf(ui, body);
    drawCards(ui, "log", body, {{[&](Rect& flow) {
                headingRow(ui, flow, tr("Round {round}", {{"round", round.state.round}}));
                textRow(ui, flow, summaryOf(round), {.colour = ink::gold});
                remarkRows(ui, flow, *remarks);
              }}});
    const auto turn = [&](int column, const char* id, const std::string& text, int by) {
      const bool isThere = back + by >= 0 && back + by < count;
      if (!plainButton(ui, footer.column(column, 2, 3),
                       {.id = id,
                        .label = text,
                        .whyDisabled = isThere ? "" : tr("There is no such round."),
                        .repeats = true}))
        return;
      back += by;
      remarks.reset();
      ui.scrollState("log") = {};
      ui.needAnotherPass();
    };
    turn(0, "earlier", tr("Earlier"), 1);
    turn(1, "later", tr("Later"), -1);
  };
}

}  // namespace srps::web::circuit
