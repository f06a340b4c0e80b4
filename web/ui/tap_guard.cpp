#include "ui/tap_guard.h"

#include <algorithm>

namespace srps::web {
namespace {

/// The milliseconds that it takes to see a change and hold back a finger.
constexpr int reaction = 250;
/// A press may be held, or wait for a busy device, so a moment is remembered past its end.
constexpr int memory = 3000;

bool looksTheSame(const Twin& one, const Twin& other) { return one.id == other.id && one.rect == other.rect; }

}  // namespace

void TapGuard::startFrame(double lastFrameEndedAt) {
  for (Moment& moment : moments_) moment.end = moment.end.value_or(lastFrameEndedAt + moment.length);
  std::erase_if(moments_, [&](const Moment& moment) { return *moment.end + memory < lastFrameEndedAt; });
}

void TapGuard::noteTap(Point at, int reach, const Twin& tapped, bool repeats) {
  Moment moment{Rect{at.x, at.y, 1, 1}.inset(-reach), shown_.screen, shown_.twins, doubleTap};
  if (!repeats) std::erase_if(moment.exempt, [&](const Twin& twin) { return twin.id == tapped.id; });
  moments_.push_back(std::move(moment));
}

void TapGuard::notePage(const Page& page, bool isUnprompted) {
  for (const Twin& old : shown_.twins) {
    const bool stays = page.screen == shown_.screen && std::ranges::count(page.twins, old.id, &Twin::id) > 0;
    if (isUnprompted && !stays) moments_.push_back({old.rect, shown_.screen, shown_.twins, reaction});
  }
  shown_.screen = page.screen;
  shown_.twins = page.twins;
}

bool TapGuard::blocks(const std::string& screen, const Twin& control, Rect area, double time) const {
  return std::ranges::any_of(moments_, [&](const Moment& moment) {
    if (time >= moment.end.value_or(time + 1) || moment.zone.clippedTo(area).isEmpty()) return false;
    return screen != moment.screen ||
           std::ranges::none_of(moment.exempt, [&](const Twin& twin) { return looksTheSame(twin, control); });
  });
}

std::optional<double> TapGuard::nextEndAfter(double now) const {
  std::optional<double> soonest;
  for (const Moment& moment : moments_) {
    const double left = moment.end.value_or(now + moment.length) - now;
    if (left > 0) soonest = std::min(left, soonest.value_or(left));
  }
  return soonest;
}

}  // namespace srps::web
