#include "circuit/ringside/common/foes.h"
#include "circuit/ringside/common/words.h"
#include "circuit/screens/hands/paths.h"
#include "circuit/screens/run/portals.h"
#include "circuit/screens/screens.h"
#include "core/text.h"
#include "ui/scroll.h"

namespace srps::web::circuit {
namespace {

struct Spot {
  int row = 0;
  int index = 0;

  bool operator==(const Spot&) const = default;
};

/// The map climbs the screen in portrait, and crosses it in landscape.
class Chart {
 public:
  Chart(Ui& ui, Rect area, const Map& map)
      : area_(area), map_(map), size_(std::max(ui.tap(), 26)), climbs_(ui.isPortrait()) {}

  Rect boxOf(Spot spot) const { return boxAt(spot.row, 2 * spot.index + 1 - sizeOf(map_[spot.row])); }

  /// `across` is in half lanes from the middle.
  Rect boxAt(int row, int across) const {
    const int along = ((climbs_ ? area_.h : area_.w) - size_) * row / (sizeOf(map_) - 1);
    const int lane = std::min(((climbs_ ? area_.w : area_.h) - size_) / 2, 68);
    if (climbs_)
      return {area_.centre().x + across * lane / 2 - size_ / 2, area_.bottom() - size_ - along, size_, size_};
    return {area_.x + along, area_.centre().y + across * lane / 2 - size_ / 2, size_, size_};
  }

 private:
  Rect area_;
  const Map& map_;
  int size_;
  bool climbs_;
};

bool isOnPath(const RunView& run, Spot spot) {
  return spot.row < sizeOf(run.path) && run.path[spot.row] == spot.index;
}
bool isAhead(const RunView& run, Spot spot) {
  return spot.row == sizeOf(run.path) && contains(run.waysOn(), spot.index);
}

void drawPaths(Ui& ui, const Chart& chart, const RunView& run) {
  for (int row = 0; row < sizeOf(run.map); ++row) {
    for (int index = 0; index < sizeOf(run.map[row]); ++index) {
      for (const int next : run.map[row][index].next) {
        const Spot to{row + 1, next};
        const bool isLit = isOnPath(run, {row, index}) && (isOnPath(run, to) || isAhead(run, to));
        const Colour unlit = row < sizeOf(run.path) ? colour::slate0 : colour::slate2;
        const Point a = chart.boxOf({row, index}).centre();
        const Point b = chart.boxOf(to).centre();
        ui.paint().line({a.x - 2, a.y - 2}, {b.x - 2, b.y - 2}, colour::ink0, 4);
        ui.paint().line({a.x - 1, a.y - 1}, {b.x - 1, b.y - 1}, isLit ? colour::gold3 : unlit, 2);
      }
    }
  }
}

Message purposeOf(Sight sight, StopKind kind) {
  if (kind == StopKind::Event) return msg("A choice, and perhaps a roll of the dice.");
  if (kind == StopKind::Crew) return msg("A rival can join your crew.");
  if (kind == StopKind::Forge) return msg("Buy rings and gems, or merge lesser gems into finer.");
  if (kind == StopKind::Cache) return msg("A ring, without a fight.");
  return msg("Heal {life} life, or raise a ring.",
             {{"life", sight.healingOf(sight.content.tuning.restPercent)}});
}

/// In a line: who is there, or what it is for.
std::string previewOf(Sight sight, const Stop& stop) {
  std::vector<Message> foes;
  foes.reserve(stop.foes.size());
  for (const int foe : stop.foes) foes.push_back(sight.content.foes[foe].name);
  return tr("{stop}: {what}", {{"stop", stopName(stop.kind)},
                               {"what", foes.empty() ? purposeOf(sight, stop.kind) : listed(foes)}});
}

/// What its leader can drop.
void spoilsRow(Ui& ui, Rect& flow, const Content& content, const Stop& stop) {
  const std::vector<Gem>& gems = content.tuning.drops[content.foes[stop.foes.back()].rank].oneOf;
  if (gems.empty()) return;
  const Message text = gems.size() == 1 ? msg("Each drops: {least}.") : msg("Drops: {least} or {most}.");
  iconRow(ui, flow, concat("gem/", nameOf(gems.back())),
          tr(text.with({{"least", gemName(gems.front())}, {"most", gemName(gems.back())}})));
}

/// On a short phone it stands beside the first stop, which is alone in its row.
Rect cutGo(Ui& ui, Rect chart, Rect& below) {
  if (!ui.isPortrait()) return below.cutRight(90, 3).cutBottom(std::max(ui.tap(), 28));
  return below.h < 110 ? chart.cutRight(70).cutBottom(ui.tap()) : footerOf(ui, below);
}

class MapScreen {
 public:
  void operator()(Circuit& mode, Ui& ui) {
    const RunView& run = mode.view();
    if (!chosen_ && run.waysOn().size() == 1) chosen_ = {sizeOf(run.path), run.waysOn().front()};
    ui.nameScreen("circuit-map");
    Rect body = runPage(mode, ui, tr(mode.sight().world().name));
    const int least =
        (ui.isPortrait() ? sizeOf(run.map) : 3) * (std::max(ui.tap(), 26) + (ui.isPortrait() ? 0 : 2));
    const Rect area = body.cutTop(std::max(least, body.h - (ui.isPortrait() ? 150 : 84)), 2).atMostWide(420);
    const Chart chart(ui, area.inset(ui.isPortrait() ? 0 : 4, 0), run.map);
    drawPaths(ui, chart, run);
    for (int row = 0; row < sizeOf(run.map); ++row) {
      for (int index = 0; index < sizeOf(run.map[row]); ++index) drawStop(mode, ui, chart, {row, index});
    }
    if (!run.portals.empty()) portalsButton(mode, ui, chart.boxAt(sizeOf(run.map) - 1, 2));

    if (canStudy(mode) && iconButton(ui, chart.boxAt(sizeOf(run.map) - 1, -2),
                                     {.id = "paths", .label = tr("Spend a Path Point")}, "path/scholar"))
      mode.visit(pathsScreen());

    body = body.atMostWide(420);
    const Rect go = cutGo(ui, area, body);
    scrollPanel(ui, "stop", body, [&](Rect& flow) { drawNotes(mode, ui, flow); });
    const bool canGo = chosen_ && isAhead(run, *chosen_);
    if (!button(ui, go,
                {.id = "go",
                 .label = tr("Go"),
                 .flow = Flow::Next,
                 .whyDisabled = canGo ? "" : tr("Pick a stop that a lit path leads to.")}))
      return;
    ui.speaker().play("ring-step");
    mode.play(Travel{chosen_->index});
    showRun(mode, Transition::Checkerboard);
  }

 private:
  void drawStop(const Circuit& mode, Ui& ui, const Chart& chart, Spot spot) {
    const RunView& run = mode.view();
    const Stop& stop = run.map[spot.row][spot.index];
    const Rect box = chart.boxOf(spot);
    const bool isOpen = isAhead(run, spot);
    const bool isPast = spot.row <= sizeOf(run.path) && !isOpen;
    const ControlState state = ui.control({.id = concat("stop-", spot.row, "-", spot.index),
                                           .label = previewOf(mode.sight(), stop),
                                           .flow = isOpen && spot != chosen_ ? Flow::Choice : Flow::None,
                                           .selected = spot == chosen_},
                                          box);
    const Rect face = box.centred(26, 26).moved(0, isOpen ? -(ui.clock().tick() / 3 % 2) : 0);
    const Shades& later = isPast ? shades::grey : shades::blue;
    socket(ui.paint(), face, isOpen ? shades::gold : later);
    ui.paint().sprite(concat("stop/", nameOf(stop.kind)), face, {isPast ? colour::slate1 : untinted});
    if (stop.hasHazard && !isPast) ui.paint().sprite("mark/hazard", Point{face.right() - 7, face.y - 2});
    if (isOnPath(run, spot)) ui.paint().sprite("icon/check", Point{face.right() - 9, face.bottom() - 10});
    if (spot == chosen_ || state.hovered)
      ui.paint().outline(face.inset(-2), spot == chosen_ ? colour::slate5 : colour::blue5);
    if (!state.activated) return;
    chosen_ = spot;
    hasTapped_ = true;
    ui.scrollState("stop") = {};
    ui.focusOn(isOpen ? "go" : concat("stop-", spot.row, "-", spot.index));
  }

  static void portalsButton(Circuit& mode, Ui& ui, Rect box) {
    if (!iconButton(ui, box, {.id = "portals", .label = tr("Portals")}, "stop/portal")) return;
    mode.openDialog([](Circuit& session, Ui& dialog) {
      dialog.nameScreen("circuit-portals-ahead");
      const Rect buttons = dialogBox(dialog, {[&](Rect& flow) {
                                       headingRow(dialog, flow, tr("After the boss"));
                                       for (const Portal& portal : session.view().portals)
                                         blurbRow(dialog, flow, blurbOfPortal(session, portal));
                                     }},
                                     280);
      closeButton(session, dialog, buttons);
    });
  }

  void drawNotes(Circuit& mode, Ui& ui, Rect& flow) const {
    const Content& content = mode.content();
    const RunView& run = mode.view();
    if (!hasTapped_) drawLesson(ui, flow, mode.takeLesson(false));
    drawCard(ui, flow, {[&](Rect& card) {
               const Arena arena = mode.sight().arena();
               if (!chosen_) {
                 textRow(ui, card, tr("Pick your next stop."));
                 if (arena.favoured)
                   textRow(ui, card, tr(climateOf(content, mode.sight().world())), {Font::Small, ink::quiet});
                 return;
               }
               const Stop& stop = run.map[chosen_->row][chosen_->index];
               if (stop.foes.size() != 1) textRow(ui, card, previewOf(mode.sight(), stop));
               if (!stop.foes.empty() && arena.features[Feature::Gems]) spoilsRow(ui, card, content, stop);
               if (stop.hasHazard)
                 iconRow(ui, card, "mark/hazard",
                         tr("{hazard} It pays an extra gem.",
                            {{"hazard", namedText(mode.sight().world().hazard,
                                                  content.percentAt(mode.sight().depth().foeLevel))}}),
                         ink::bad);
               // The leader first, though they fight last.
               for (auto foe = stop.foes.rbegin(); foe != stop.foes.rend(); ++foe) {
                 const Kit kit = mode.sight().foeKit(*foe, stop, chosen_->row);
                 if (std::find(stop.foes.rbegin(), foe, *foe) == foe) foeRows(ui, card, arena, kit, kit.life);
               }
             }});
  }

  std::optional<Spot> chosen_;
  bool hasTapped_ = false;
};

}  // namespace

Screen mapScreen() { return MapScreen(); }

}  // namespace srps::web::circuit
