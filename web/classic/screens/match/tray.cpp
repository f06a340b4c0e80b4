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
  const ButtonFace face = blankButton(
      ui, cell,
      {.id = id, .label = concat(tr(effect.name), state.empty() ? "" : ". ", state), .isIcon = true},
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

constexpr int rim = 1;
constexpr int trayGap = 4;

/// A tray's cells, which run along it in portrait and down it in landscape.
class Cells {
 public:
  /// Draws the tray, with its caption if there is room beside the cells.
  Cells(Ui& ui, Rect tray, int count, const Shades& hue, const std::string& caption)
      : size_(cellSize(ui)), runsAcross_(ui.isPortrait()), area_(tray.inset(rim)) {
    ui.paint().fill(tray, hue.dark);
    ui.paint().outline(tray, hue.light, hue.base);
    perLine_ = std::max((runsAcross_ ? area_.w : area_.h) / size_, 1);
    const int used = std::min(count, perLine_) * size_;
    const int captionWidth = textWidth(ui, Font::Small, caption) + 8;
    if (runsAcross_ && area_.w - used >= captionWidth)
      label(ui, area_.cutLeft(captionWidth), caption,
            {Font::Small, hue.light, Align::Centre, colour::ink0, false});
    area_ = runsAcross_ ? area_.centred(used, area_.h) : area_.centred(area_.w, used);
  }

  Rect operator[](int index) const {
    const Point at{index % perLine_ * size_, index / perLine_ * size_};
    return runsAcross_ ? Rect{area_.x + at.x, area_.y + at.y, size_, size_}
                       : Rect{area_.x + at.y, area_.y + at.x, size_, size_};
  }

 private:
  int size_;
  bool runsAcross_;
  Rect area_;
  int perLine_ = 1;
};

}  // namespace

TrayPlaces cutTrays(Ui& ui, Rect& stage, const MatchView& match) {
  const int cell = cellSize(ui);
  const int length = ui.isPortrait() ? stage.w : stage.h;
  const auto cut = [&](int count) {
    const int perLine = std::max((length - 2 * rim) / cell, 1);
    const int depth = count > 0 ? (count + perLine - 1) / perLine * cell + 2 * rim : 0;
    return ui.isPortrait() ? stage.cutBottom(depth) : stage.cutLeft(depth);
  };
  const int skills = sizeOf(match.skills);
  const int spare = length - (skills + match.slots) * cell - 4 * rim - trayGap;
  TrayPlaces places;
  const bool hasRowsToSpare = ui.isPortrait() && stage.h > 380;
  if (skills > 0 && spare >= 0 && !hasRowsToSpare) {
    places.items = cut(1);
    const int share = skills * cell + 2 * rim + spare / 2;
    places.skills =
        ui.isPortrait() ? places.items.cutLeft(share, trayGap) : places.items.cutTop(share, trayGap);
  } else if (ui.isPortrait()) {
    places.items = cut(match.slots);
    places.skills = cut(skills);
  } else {
    places.skills = cut(skills);
    places.items = cut(match.slots);
  }
  return places;
}

void drawTrays(Classic& mode, Ui& ui, const TrayPlaces& places, const Scene& scene) {
  const MatchView& match = scene.match;
  if (!places.skills.isEmpty()) {
    const Cells cells(ui, places.skills, sizeOf(match.skills), shades::cyan, tr("Skills"));
    for (int index = 0; index < sizeOf(match.skills); ++index)
      drawUsable(mode, ui, cells[index], match.skills[index],
                 "skill-" + scene.content[match.skills[index].effect].id);
  }
  if (places.items.isEmpty()) return;
  const Cells cells(ui, places.items, match.slots,
                    {colour::wood1, colour::wood1, colour::wood2, colour::wood4}, tr("Items"));
  for (int slot = 0; slot < match.slots; ++slot) {
    if (slot < sizeOf(match.items)) {
      drawUsable(mode, ui, cells[slot], match.items[slot], concat("item-", slot));
    } else {
      well(ui.paint(), cells[slot].centred(iconCellSize, iconCellSize), colour::wood0);
    }
  }
}

}  // namespace srps::web::classic
