#include "circuit/screens/hands/paths.h"

#include "circuit/ringside/common/blurbs.h"
#include "circuit/ringside/common/words.h"
#include "circuit/screens/common/chrome.h"
#include "circuit/screens/screens.h"
#include "core/text.h"
#include "ui/scroll.h"

namespace srps::web::circuit {
namespace {

/// In small type, where the path goes after that step.
std::string outlookOf(const Content& content, int step) {
  const int first = step - step % Path::length;
  const Message path = content.paths[step / Path::length].name;
  if (step - first >= Path::fork) return tr("{path}: one side of its fork.", {{"path", path}});
  return tr("{path}, step {step}. It forks to: {one} Or: {another}",
            {{"path", path},
             {"step", step - first + 1},
             {"one", describe(content.studies[first + Path::fork])},
             {"another", describe(content.studies[first + Path::fork + 1])}});
}

void stepButton(Circuit& mode, Ui& ui, Rect& flow, int step, bool isAdvised) {
  const Content& content = mode.content();
  const Perk& perk = content.studies[step];
  const Blurb blurb{concat("path/", content.paths[step / Path::length].id),
                    tr(perk.name),
                    tr(describe(perk)),
                    outlookOf(content, step),
                    0,
                    isAdvised};
  if (!blurbButton(ui, flow,
                   {.id = concat("study-", perk.id), .label = "", .whyDisabled = mode.whyNot(Study{step})},
                   blurb))
    return;
  ui.speaker().play("ring-raise");
  mode.play(Study{step});
}

void masteryRows(const Circuit& mode, Ui& ui, Rect& flow) {
  const RunView& run = mode.view();
  iconRow(ui, flow, "mark/point",
          tr("{count, plural, one {# Path Point} other {# Path Points}}", {{"count", run.holdings.points}}),
          ink::gold);
  const Rect bars = flow.cutTop(14, 2);
  for (const Throw sign : every<Throw>()) {
    Rect bar = bars.column(static_cast<int>(sign), 3, 4);
    const int size = mode.sight().barOf(sign);
    ui.mirror(tr("{sign}: {wins} of {size} wins.",
                 {{"sign", throwName(sign)}, {"wins", run.mastery[sign].wins}, {"size", size}}),
              bar);
    ui.paint().sprite(concat("sign/small/", nameOf(sign)), bar.cutLeft(14, 1));
    gauge(ui.paint(), bar.centred(bar.w, 8), std::min(100 * run.mastery[sign].wins / size, 100),
          shades::cyan);
  }
}

}  // namespace

bool canStudy(const Circuit& mode) {
  return mode.view().holdings.points > 0 && !placesWhere(sizeOf(mode.content().studies), [&](int step) {
                                               return !mode.run().check(Study{step});
                                             }).empty();
}

void pointRows(Circuit& mode, Ui& ui, Rect& flow, const std::optional<Advice>& advice) {
  drawCard(ui, flow, {[&](Rect& card) { masteryRows(mode, ui, card); }});
  drawAdvice(mode, ui, flow, advice);
}

void stepRows(Circuit& mode, Ui& ui, Rect& flow, const std::optional<Advice>& advice) {
  const Content& content = mode.content();
  if (advice) stepButton(mode, ui, flow, advice->index, true);
  std::vector<int> closed;
  for (int path = 0; path < sizeOf(content.paths); ++path) {
    const int done = mode.view().holdings.stepsAlong(path);
    if (done == 0 && !mode.sight().holds(content.paths[path].opens)) {
      closed.push_back(path);
      continue;
    }
    for (int step = path * Path::length; step < (path + 1) * Path::length; ++step) {
      if (std::min(step % Path::length, Path::fork) == done && (!advice || advice->index != step))
        stepButton(mode, ui, flow, step, false);
    }
  }
  for (const int step : mode.view().holdings.studied)
    drawCard(ui, flow,
             {[&](Rect& card) { iconRow(ui, card, "icon/check", tr(namedText(content.studies[step]))); }});
  for (const int path : closed) {
    const Path& each = content.paths[path];
    drawCard(ui, flow, {[&](Rect& card) {
               blurbRow(ui, card, {concat("path/", each.id), tr(each.name), tr(each.asks)});
             }});
  }
}

Screen pathsScreen() {
  return [](Circuit& mode, Ui& ui) {
    ui.nameScreen("circuit-paths");
    drawDimWorld(mode, ui, 200);
    Rect body = pageWithBack(mode, ui, tr("Paths"));
    if (plainButton(ui, footerOf(ui, body),
                    {.id = "undo", .label = tr("Undo"), .whyDisabled = mode.whyNot(Undo{})}))
      mode.play(Undo{});
    scrollPanel(ui, "paths", body.atMostWide(320), [&](Rect& flow) {
      const std::optional<Advice> advice = adviceOnPaths(mode.run());
      pointRows(mode, ui, flow, advice);
      stepRows(mode, ui, flow, advice);
    });
  };
}

}  // namespace srps::web::circuit
