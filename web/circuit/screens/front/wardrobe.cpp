#include "circuit/ringside/common/blurbs.h"
#include "circuit/ringside/common/grips.h"
#include "circuit/ringside/common/words.h"
#include "circuit/screens/common/chrome.h"
#include "circuit/screens/screens.h"
#include "core/text.h"

namespace srps::web::circuit {
namespace {

void garbButton(Circuit& mode, Ui& ui, Rect area, int index) {
  const Content& content = mode.standard();
  const Garb& garb = content.wardrobe[index];
  const bool isWorn = mode.profile().garb[garb.kind] == index;
  const std::string lock = mode.profile().lore.hasEarned(content, garb.earnedBy)
                               ? ""
                               : tr("To earn it: {feat}", {{"feat", content.feats[garb.earnedBy].text}});
  if (plainButton(
          ui, area,
          {.id = concat("wear-", garb.id), .label = tr(garb.name), .whyDisabled = lock, .selected = isWorn}))
    mode.change([kind = garb.kind, worn = isWorn ? std::nullopt : std::optional(index)](Profile& profile) {
      profile.garb[kind] = worn;
    });
}

void wardrobeRows(Circuit& mode, Ui& ui, Rect& flow) {
  Rect top = flow.cutTop(Grip::size.y, 3);
  drawGrip(
      mode, ui,
      {nullptr, mode.ownHands(), Side::Right, "paper", {top.cutLeft(top.w / 2).centre().x, top.bottom()}});
  if (plainButton(ui, top.centred(top.w, ui.tap()),
                  {.id = "skin", .label = tr("Skin tone"), .repeats = true}))
    mode.change([count = mode.poses().skinCount()](Profile& own) {
      own.skin = (own.skin + 1) % count;
      own.garb[Garment::Glove].reset();
    });
  Rect row;
  for (int index = 0; index < sizeOf(mode.standard().wardrobe); ++index) {
    if (index % 2 == 0) row = flow.cutTop(ui.tap(), 2);
    garbButton(mode, ui, row.column(index % 2, 2, 2), index);
  }
}

}  // namespace

Screen wardrobeDialog() {
  return [](Circuit& mode, Ui& ui) {
    ui.nameScreen("circuit-wardrobe");
    closeButton(mode, ui, dialogBox(ui, {[&](Rect& flow) { wardrobeRows(mode, ui, flow); }}));
  };
}

}  // namespace srps::web::circuit
