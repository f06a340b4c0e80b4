#include "app/portraits.h"

#include "core/lists.h"

namespace srps::web {

void framedSprite(Painter& paint, Rect area, std::string_view sprite, const Shades& hue, bool mirrored) {
  const Rect box = area.centred(portraitSize, portraitSize);
  paint.bands(box.inset(1), std::array{hue.base, hue.shade, hue.shade, hue.dark});
  paint.sprite(sprite, box, {.mirrored = mirrored});
  paint.outline(box.inset(1), colour::slate5, colour::slate3);
  paint.outline(box, colour::ink0);
}

Rect captionRow(Ui& ui, Rect& flow, std::string_view name, const std::vector<std::string>& lines) {
  Rect row = flow.cutTop(portraitSize, 3);
  const Rect portrait = row.cutLeft(portraitSize, 5);
  row = row.centred(row.w, 13 * (sizeOf(lines) + 1));
  label(ui, row.cutTop(13), name, {.colour = ink::gold});
  for (const std::string& line : lines) label(ui, row.cutTop(13), line);
  return portrait;
}

void summaryRow(Ui& ui, Rect& flow, const SaveSummary& summary) {
  std::vector<std::string> facts(summary.facts.size());
  std::ranges::transform(summary.facts, facts.begin(), [](const Message& fact) { return tr(fact); });
  framedSprite(ui.paint(), captionRow(ui, flow, summary.name, facts), summary.picture, shades::blue);
}

}  // namespace srps::web
