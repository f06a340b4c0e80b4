#include "friend/screens/front/chrome.h"
#include "friend/screens/link/inviting.h"
#include "friend/screens/screens.h"

namespace srps::web::versus {

Screen libraryScreen(std::function<void()> then) {
  return [then = std::move(then), hasAsked = false, isDone = false](Friend& mode, Ui& ui) mutable {
    if (!std::exchange(hasAsked, true)) post::loadLibrary();
    const bool hasFailed = post::library() == post::Library::Failed;
    ui.nameScreen("friend-loading");
    Rect body = frontPage(mode, ui, tr("By link"));
    if (!hasFailed) ui.markWaiting();
    if (hasFailed && button(ui, footerOf(ui, body), {.id = "retry", .label = tr("Try again")}))
      mode.later(post::loadLibrary);
    drawNotice(ui, body, {[&](Rect& flow) {
                 textRow(ui, flow,
                         hasFailed ? tr("Play by link could not be fetched. You may be offline. You can "
                                        "still play on one device, or move a save as a file.")
                                   : tr("Loading…"));
               }});
    if (post::library() != post::Library::Ready || std::exchange(isDone, true)) return;
    mode.back();
    mode.later(then);
  };
}

}  // namespace srps::web::versus
