#include "app/chrome.h"
#include "app/screens.h"

namespace srps::web {
namespace {

void fetch(const std::vector<std::string>& bundles) {
  for (const std::string& name : bundles) bridge::fetchBundle(name);
}

bridge::BundleState stateOf(const std::vector<std::string>& bundles) {
  bridge::BundleState all{.isHere = true, .failure = ""};
  for (const std::string& name : bundles) {
    const bridge::BundleState one = bridge::stateOfBundle(name);
    all.percent += one.percent / sizeOf(bundles);
    all.isHere = all.isHere && one.isHere;
    if (!one.failure.empty()) all.failure = one.failure;
  }
  return all;
}

}  // namespace

Screen loadingScreen(std::vector<std::string> bundles, std::function<void()> then) {
  fetch(bundles);
  return [bundles = std::move(bundles), then = std::move(then)](App& app, Ui& ui) {
    const bridge::BundleState state = stateOf(bundles);
    const bool hasFailed = !state.failure.empty();
    ui.nameScreen(hasFailed ? "not-loaded" : "loading");
    drawMenuBackdrop(ui);
    Rect body = pageWithBack(app, ui, hasFailed ? tr("Not loaded") : tr("Loading"), Flow::None);
    if (hasFailed) {
      if (button(ui, footerOf(ui, body), {.id = "retry", .label = tr("Try again"), .flow = Flow::Next}))
        fetch(bundles);
      const auto explain = [&](Rect& flow) {
        textRow(ui, flow, tr("This part of the game could not be fetched. What was saved is safe."));
        textRow(ui, flow, state.failure, {Font::Small, ink::quiet});
      };
      drawCards(ui, "failure", body, {{explain, Trim::Alert}});
      return;
    }
    gauge(ui.paint(), panel(ui.paint(), body.centred(176, 24)), state.percent, shades::gold);
    if (ui.isCovered()) return;
    ui.markWaiting();
    if (!state.isHere) return;
    app.back();
    app.later(then);
  };
}

}  // namespace srps::web
