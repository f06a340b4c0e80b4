#include "classic/screens/match/statuses.h"

#include "classic/screens/common/effects.h"
#include "classic/screens/common/words.h"

namespace srps::web::classic {
namespace {

Scope scopeOf(const Effect& effect) { return effect.isSkill() ? Scope::Round : effect.scope; }

}  // namespace

void drawStatuses(Ui& ui, Rect strip, const Scene& scene) {
  const int count = sizeOf(scene.match.statuses[Seat::A]) + sizeOf(scene.match.statuses[Seat::B]);
  if (count == 0) return;
  // More than fit overlap like a hand of cards.
  const int pitch = std::min(iconCellSize + 1, (strip.w - 6 - 2 * iconCellSize) / std::max(count - 2, 1));
  for (const Seat seat : every<Seat>()) {
    // Each is drawn before the one to its left, so that its corner stays in view.
    const std::vector<Status>& statuses = scene.match.statuses[seat];
    for (int step = 0; step < sizeOf(statuses); ++step) {
      const int place = seat == scene.own() ? sizeOf(statuses) - 1 - step : step;
      const Status& status = statuses[place];
      const int offset = 1 + place * pitch;
      const Effect& effect = scene.content[status.effect];
      const Rect cell{seat == scene.own() ? strip.x + offset : strip.right() - offset - iconCellSize, strip.y,
                      iconCellSize, iconCellSize};
      well(ui.paint(), cell, effect.isSkill() ? hueOf(*effect.tree).light : colour::ink0);
      drawEffectIcon(ui, cell, effect);
      ui.paint().fill({cell.x, cell.bottom(), cell.w, 2}, seat == scene.own() ? colour::blue4 : colour::red2);
      cornerBadge(ui, cell, badgeOf(effect, status));
      ui.mirror(tr("{name} has {effect}. {whatIsLeft}.", {{"name", scene.people[seat].name},
                                                          {"effect", effect.name},
                                                          {"whatIsLeft", whatIsLeft(effect, status)}}),
                cell);
    }
  }
}

std::string badgeOf(const Effect& effect, const Status& status) {
  constexpr Per<Scope, Phrase> initials{{msgIn("initial of round", "R"), msgIn("initial of match", "M"),
                                         msgIn("initial of tournament", "T"),
                                         msgIn("initial of season", "S")}};
  const std::string left = status.throwsLeft ? concat(*status.throwsLeft) : tr(initials[scopeOf(effect)]);
  return concat(status.copies > 1 ? concat(status.copies, "×") : "", left);
}

std::string whatIsLeft(const Effect& effect, const Status& status) {
  if (status.throwsLeft)
    return tr("{count, plural, one {# throw} other {# throws}} left", {{"count", *status.throwsLeft}});
  constexpr Per<Scope, Phrase> spans{
      {msg("For this round"), msg("For this match"), msg("For this tournament"), msg("For this season")}};
  const Phrase span = spans[scopeOf(effect)];
  return status.copies > 1 ? tr("{span}, {count, plural, one {# copy} other {# copies}}",
                                {{"span", span}, {"count", status.copies}})
                           : tr(span);
}

}  // namespace srps::web::classic
