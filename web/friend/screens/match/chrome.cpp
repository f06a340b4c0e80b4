#include "friend/screens/match/parts.h"

namespace srps::web::versus {

Rect matchPage(Sitting& sitting, Ui& ui, std::string_view title) {
  drawDimWorld(sitting, ui);
  Rect screen = ui.bounds();
  Rect bar = cutBar(ui, screen);
  menuButton(sitting, ui, bar.cutLeft(ui.tap(), 4));
  label(ui, bar, title, {Font::Heading});
  return screen.inset(pageMargin, 3);
}

void noteRows(Ui& ui, Rect& flow, const std::vector<Note>& notes) {
  for (const Note& note : notes) iconRow(ui, flow, note.mark, note.text, note.colour);
}

}  // namespace srps::web::versus
