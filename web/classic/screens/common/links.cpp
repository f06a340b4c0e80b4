#include "classic/screens/common/links.h"

#include "classic/screens/codex/screens.h"
#include "classic/screens/common/effects.h"
#include "classic/screens/common/people.h"
#include "core/text.h"

namespace srps::web::classic {

bool listRow(Ui& ui, Rect& flow, ListEntry entry) {
  const std::string title = entry.spec.label;
  const bool hasPicture = entry.icon != nullptr || !entry.portrait.empty();
  const int wordsWidth = flow.w - 9 - (hasPicture ? iconCellSize + 2 : 0) - (entry.mark.empty() ? 0 : 14);
  const int titleHeight = std::max(paragraphHeight(ui, Font::Small, title, wordsWidth), 13);
  const int wordsHeight = titleHeight + paragraphHeight(ui, Font::Small, entry.detail, wordsWidth);
  const Rect area = flow.cutTop(std::max({ui.tap(), iconCellSize + 4, wordsHeight + 6}), 2);
  if (!entry.detail.empty()) entry.spec.label += ". " + entry.detail;
  const ButtonFace face = blankButton(ui, area, entry.spec, &shades::blue);
  if (area.clippedTo(ui.paint().clip()).isEmpty()) return false;
  Rect room = face.content;
  if (entry.icon != nullptr) drawEffectIcon(ui, room.cutLeft(iconCellSize), *entry.icon);
  if (!entry.portrait.empty()) drawCloseUp(ui, room.cutLeft(iconCellSize + 2), entry.portrait);
  if (!entry.mark.empty()) ui.paint().sprite(entry.mark, room.cutRight(14));
  room.cutLeft(3);
  room = room.centred(room.w, wordsHeight);
  label(ui, room.cutTop(titleHeight), title, {.spoken = false});
  label(ui, room, entry.detail, {.font = Font::Small, .colour = colour::cyan3, .spoken = false});
  return face.activated;
}

void topicRow(Classic& mode, Ui& ui, Rect& flow, const Topic& topic, const std::string& detail,
              const std::string& idPrefix) {
  const Codex codex(mode.content(), std::nullopt);
  ListEntry entry{{.id = concat(idPrefix, "topic-", codex.idOf(topic)), .label = tr(codex.titleOf(topic))},
                  detail};
  if (const auto* id = std::get_if<EffectId>(&topic)) {
    entry.icon = &mode.content()[*id];
    if (detail.empty()) entry.detail = kindOf(*entry.icon);
  }
  if (listRow(ui, flow, entry)) mode.visit(codexEntryScreen(mode, topic));
}

void codexButton(Classic& mode, Ui& ui, Rect area, const std::string& id, const Topic& topic) {
  const Codex codex(mode.content(), std::nullopt);
  if (iconButton(ui, area, {.id = id, .label = tr("Look up {topic}", {{"topic", codex.titleOf(topic)}})},
                 "icon/book"))
    mode.visit(codexEntryScreen(mode, topic));
}

std::optional<int> effectGrid(Ui& ui, Rect& flow, const Content& content, const std::string& idPrefix,
                              std::span<const EffectId> effects, std::span<const EffectId> chosen) {
  const int cell = std::max(ui.tap(), iconCellSize + 2);
  const int perRow = std::max(flow.w / cell, 1);
  std::optional<int> activated;
  Rect row;
  for (int index = 0; index < sizeOf(effects); ++index) {
    if (index % perRow == 0) row = flow.cutTop(cell, 1);
    const Rect place = row.cutLeft(cell);
    const bool isChosen = contains(chosen, effects[index]);
    const Control spec{.id = concat(idPrefix, index),
                       .label = tr(content[effects[index]].name),
                       .selected = isChosen,
                       .isIcon = true};
    if (blankButton(ui, place, spec, isChosen ? &shades::gold : &shades::grey).activated) activated = index;
    drawEffectIcon(ui, place, content[effects[index]]);
    if (isChosen) ui.paint().sprite("icon/check", Point{place.right() - 12, place.bottom() - 12});
  }
  return activated;
}

}  // namespace srps::web::classic
