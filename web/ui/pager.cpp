#include "ui/pager.h"

#include "ui/buttons.h"

namespace srps::web {

bool Pager::isNeeded(Ui& ui, std::string_view text, Rect area) {
  return paragraphHeight(ui, Font::Small, text, area.w) > area.h;
}

std::string_view Pager::page(Ui& ui, std::string_view text, Font font, Rect area) {
  if (text != text_) {
    text_ = text;
    start_ = 0;
  }
  Typesetter& type = ui.paint().typesetter();
  const std::vector<std::string_view> lines = type.wrap(font, text.substr(start_), area.w);
  const auto room = static_cast<std::size_t>(std::max(area.h / type.lineHeight(font), 1));
  const bool hadMore = hasMore();
  next_ = lines.size() > room ? static_cast<std::size_t>(lines[room].data() - text.data()) : text.size();
  if (hasMore() != hadMore) ui.needAnotherPass();  // for a button that has been drawn already
  return text.substr(start_, next_ - start_);
}

void Pager::drawButton(Ui& ui, Rect& row) {
  const Control spec{.id = "more", .label = hasMore() ? tr("Read on") : tr("Read again")};
  if (iconButton(ui, row.cutRight(ui.tap(), 2), spec, hasMore() ? "icon/right" : "icon/back")) turn();
}

}  // namespace srps::web
