#include "circuit/ringside/common/blurbs.h"
#include "circuit/ringside/common/words.h"
#include "circuit/screens/common/chrome.h"
#include "circuit/screens/common/flux.h"
#include "circuit/screens/hands/paths.h"
#include "circuit/screens/screens.h"
#include "core/text.h"
#include "ui/scroll.h"

namespace srps::web::circuit {
namespace {

class MasteryScreen {
 public:
  void operator()(Circuit& mode, Ui& ui) {
    ui.nameScreen("circuit-mastery");
    Rect body = runPage(mode, ui, tr("Level check"));
    const Rect footer = footerOf(ui, body);
    body = body.atMostWide(ui.isPortrait() ? 320 : 520);
    const std::optional<Advice> advice = adviceOnPaths(mode.run());
    bool hasLanded = false;
    scrollPanel(ui, "check", ui.isPortrait() ? body : body.cutLeft(190, 3),
                [&](Rect& flow) {
                  hasLanded = drawCheck(mode, ui, flow);
                  if (hasLanded) pointRows(mode, ui, flow, advice);
                  if (hasLanded && ui.isPortrait()) stepRows(mode, ui, flow, advice);
                },
                {.takesKeys = ui.isPortrait()});
    if (hasLanded && !ui.isPortrait())
      scrollPanel(ui, "steps", body, [&](Rect& flow) { stepRows(mode, ui, flow, advice); });
    const bool canUndo = !mode.run().check(Undo{});
    if (canUndo && plainButton(ui, footer.column(0, 2, 3), {.id = "undo", .label = tr("Undo")}))
      mode.play(Undo{});
    if (button(ui, footer.column(canUndo ? 1 : 0, canUndo ? 2 : 1, 3),
               {.id = "go-on",
                .label = hasLanded && advice ? tr("Keep the point") : tr("Go on"),
                .flow = Flow::Next},
               hasLanded && advice ? &shades::blue : nullptr))
      playAndGoOn(mode, GoOn{});
  }

 private:
  /// Returns whether it is time to show the paths.
  bool drawCheck(const Circuit& mode, Ui& ui, Rect& flow) {
    const Offer& offer = mode.view().offer;
    const FluxRoll& roll = *offer.roll;
    textRow(ui, flow,
            tr("{sign} has filled its bar. The odds are {percent}%.",
               {{"sign", throwName(offer.sign)}, {"percent", oddsOf(roll.check).inPercent()}}),
            {.align = Align::Centre});
    if (!tray_.draw(ui, flow, roll)) return false;
    const Message result = roll.passes() ? msg("{sign} reaches level {level}.")
                                         : msg("It keeps half its bar, and the next check is easier.");
    textRow(
        ui, flow,
        tr(result.with({{"sign", throwName(offer.sign)}, {"level", mode.view().mastery[offer.sign].level}})),
        {.colour = ink::gold, .align = Align::Centre});
    return roll.passes() || canStudy(mode);
  }

  DiceTray tray_;
};

}  // namespace

Screen masteryScreen() { return MasteryScreen(); }

}  // namespace srps::web::circuit
