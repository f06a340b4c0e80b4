#include "circuit/ringside/common/sign_face.h"

#include "circuit/ringside/common/chrome.h"
#include "core/text.h"

namespace srps::web::circuit {

void drawSignFace(Ui& ui, Rect area, const SignFace& face, TextStyle style) {
  const auto& [sign, strike, guard] = face;
  style.font = Font::Body;
  const auto widest = [&] {
    return 10 + std::max(textWidth(ui, style.font, face.strike), textWidth(ui, style.font, face.guard));
  };
  const bool isRoomy = area.h >= 24 && area.w >= 25 + widest();
  const int picture = isRoomy ? 24 : 14;
  if (area.w < picture + widest()) style.font = Font::Small;
  area = area.atMostWide(picture + 2 + widest());
  ui.paint().sprite(concat("sign/", isRoomy ? "" : "small/", nameOf(sign)),
                    area.cutLeft(picture, isRoomy ? 1 : 0));
  Rect lines = area.centred(area.w, guard.empty() ? 12 : 24);
  drawFigure(ui, lines.cutTop(12), "mark/strike", strike, style);
  if (!guard.empty()) drawFigure(ui, lines, "mark/guard", guard, style);
}

}  // namespace srps::web::circuit
