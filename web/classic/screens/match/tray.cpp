#include "classic/screens/match/tray.h"

#include "classic/match/hooks.h"
#include "classic/screens/common/chrome.h"
#include "classic/screens/common/effects.h"
#include "classic/screens/common/links.h"
#include "classic/screens/common/words.h"

namespace srps::web::classic {
namespace {

int cellSize(const Ui& ui) { return std::max(ui.tap(), iconCellSize + 1); }

std::string waitText(const Effect& skill, int wait) {
  if (skill.coolsByRounds())
    return tr("Ready in {count, plural, one {# round} other {# rounds}}.", {{"count", wait}});
  return tr("{count, plural, =1 {Ready next match.} other {Ready in # matches.}}", {{"count", wait}});
}

Screen usableDialog(const Usable& usable) {
  return [usable](Classic& mode, Ui& ui) {
    ui.nameScreen("effect");
    const Effect& effect = mode.content()[usable.effect];
    const std::string whyNot = usable.wait > 0 ? waitText(effect, usable.wait) : tr(reasonOf(usable.refused));
    const auto describe = [&](Rect& flow) {
      effectRows(ui, flow, effect);
      if (usable.odds) textRow(ui, flow, tr(explain(mode.content(), *usable.odds)), {.colour = ink::good});
      if (!whyNot.empty()) iconRow(ui, flow, "icon/lock", whyNot, ink::bad);
    };
    Rect buttons = dialogBox(ui, {describe});
    codexButton(mode, ui, buttons.cutLeft(ui.tap(), 4), "look-up", usable.effect);
    const Flow closeFlow = whyNot.empty() ? Flow::None : Flow::Next;
    if (button(ui, buttons.column(0, 2, 4),
               {.id = "close", .label = tr("Close"), .flow = closeFlow, .actions = {InputAction::Back}}))
      mode.back();
    if (button(ui, buttons.column(1, 2, 4),
               {.id = "use", .label = tr("Use"), .flow = Flow::Next, .whyDisabled = whyNot})) {
      ui.speaker().play(effect.isSkill() ? "skill" : "item");
      mode.back();
      mode.playInMatch(effect.isSkill() ? MatchAction(UseSkill{usable.effect}) : UseItem{usable.effect});
    }
  };
}

/// The better the odds, the wider the ring of light.
void drawGambleGlow(Ui& ui, Rect cell, Chance chance) {
  const int rings = 1 + std::max(chance.inPercent() - 75, 0) / 10;
  const int tick = ui.clock().tick();
  for (int ring = 0; ring < rings; ++ring)
    ui.paint().outline(cell.inset(ring), (tick / 3 + ring) % 2 == 0 ? colour::gold3 : colour::gold4);
  ui.paint().sprite(concat("sparkle/", tick % 4), Point{cell.x - 2, cell.y - 2});
}

void drawUsable(Classic& mode, Ui& ui, Rect cell, const Usable& usable, const std::string& id) {
  const Effect& effect = mode.content()[usable.effect];
  const bool isReady = !usable.refused;
  const std::string odds =
      usable.odds && effect.isSkill() ? tr(percentage(usable.odds->value.inPercent())) : "";
  const std::string state = usable.wait > 0 ? waitText(effect, usable.wait) : odds;
  constexpr Shades wood{colour::wood0, colour::wood0, colour::wood1, colour::wood2};
  const ButtonFace face =
      blankButton(ui, cell, {.id = id, .label = concat(tr(effect.name), state.empty() ? "" : ". ", state)},
                  effect.isSkill() ? &shades::grey : &wood);
  if (effect.isSkill() && isReady) socket(ui.paint(), cell, hueOf(*effect.tree));
  const bool isGamble = effect.hooks->role == Role::Gambles;
  if (isGamble && isReady && usable.odds) drawGambleGlow(ui, cell, usable.odds->value);
  drawEffectIcon(ui, cell, effect, !isReady);
  if (usable.wait > 0) {
    cornerBadge(ui, cell.inset(1),
                concat(usable.wait, effect.coolsByRounds() ? "" : trIn("initial of match", "M")), ink::bad);
  } else if (isGamble) {
    cornerBadge(ui, cell.inset(1), odds, ink::gold);
  }
  if (face.activated) mode.openDialog(usableDialog(usable));
}

}  // namespace

Rect cutTray(Ui& ui, Rect& stage, const MatchView& match) {
  const int cell = cellSize(ui);
  const int count = sizeOf(match.skills) + match.slots;
  const int perLine = std::max(((ui.isPortrait() ? stage.w : stage.h) - 2) / cell, 1);
  const int depth = (count + perLine - 1) / perLine * cell + 2;
  return (ui.isPortrait() ? stage.cutBottom(depth) : stage.cutLeft(depth)).inset(1);
}

void drawTray(Classic& mode, Ui& ui, Rect area, const Scene& scene) {
  const MatchView& match = scene.match;
  const int cell = cellSize(ui);
  ui.paint().fill(area.inset(-1), colour::ink0);
  const int perLine = std::max((ui.isPortrait() ? area.w : area.h) / cell, 1);
  const int count = sizeOf(match.skills) + match.slots;
  const int used = std::min(count, perLine) * cell;
  area = ui.isPortrait() ? area.centred(used, area.h) : area.centred(area.w, used);
  const auto placeOf = [&](int index) {
    const Point at{index % perLine * cell, index / perLine * cell};
    return ui.isPortrait() ? Rect{area.x + at.x, area.y + at.y, cell, cell}
                           : Rect{area.x + at.y, area.y + at.x, cell, cell};
  };

  int index = 0;
  for (const Usable& skill : match.skills)
    drawUsable(mode, ui, placeOf(index++), skill, "skill-" + scene.content[skill.effect].id);
  for (int slot = 0; slot < match.slots; ++slot) {
    const Rect place = placeOf(index++);
    ui.paint().fill(place, colour::wood1);  // a shelf, which sets the items apart from the skills
    if (slot < sizeOf(match.items)) {
      drawUsable(mode, ui, place, match.items[slot], concat("item-", slot));
    } else {
      well(ui.paint(), place.centred(iconCellSize, iconCellSize), colour::ink2);
    }
  }
}

}  // namespace srps::web::classic
