#include "friend/screens/link/inviting.h"

#include "app/chrome.h"
#include "app/dialogs.h"
#include "friend/link/link_match.h"
#include "ui/scroll.h"

namespace srps::web::versus {
namespace {

constexpr int quietZone = 4;

void drawQrCode(Ui& ui, Rect area, std::string_view squares) {
  const std::vector<std::string_view> rows = split(squares, ' ');
  const int across = sizeOf(rows) + 2 * quietZone;
  const int scale = std::max(std::min(area.w, area.h) / across, 1);
  const Rect paper = area.centred(across * scale, across * scale);
  ui.paint().fill(paper, untinted);
  ui.mirror(tr("A QR code of the link."), paper);
  for (int y = 0; y < sizeOf(rows); ++y) {
    for (int x = 0; x < sizeOf(rows); ++x) {
      if (rows[y][x] == '1')
        ui.paint().fill({paper.x + (x + quietZone) * scale, paper.y + (y + quietZone) * scale, scale, scale},
                        colour::ink0);
    }
  }
}

}  // namespace

post::News DeadDrop::follow() {
  post::News news = room_.takeNews();
  if (news.hasRead && text_) room_.write(*std::exchange(text_, std::nullopt), stampAt(post::seconds()));
  return news;
}

Inviting::Inviting(const Invitation& invitation, int lifetime)
    : fragment_(invitation.fragment()),
      lifetime_(lifetime),
      squares_(post::qrCodeOf(bridge::address() + fragment_)) {}

void Inviting::codeButton(Ui& ui, Rect area) {
  if (!pointer_) {
    if (!plainButton(ui, area, {.id = "show-code", .label = tr("Make a code to type")})) return;
    code_ = codeFrom(crypto.nonce());
    pointer_ = std::make_unique<DeadDrop>(
        post::Room::Options{code_, true, crypto.newSecretKey(), 256, lifetime_}, fragment_);
    ui.needAnotherPass();
    return;
  }
  const post::News news = pointer_->follow();
  well(ui.paint(), area, colour::gold2);
  if (news.heldStamp > 0) {
    label(ui, area.inset(2, 0), inGroups(code_), {Font::Heading, ink::gold, Align::Centre});
  } else {
    label(ui, area.inset(2, 0), news.isCutOff ? tr("No relay is taking the code.") : tr("Making a code…"),
          {Font::Small, ink::quiet, Align::Centre});
  }
}

void Inviting::draw(Ui& ui, Rect area, const Message& instructions, const Message& words) {
  const int rest = 2 * ui.tap() + 76;
  drawQrCode(ui,
             ui.isPortrait() ? area.cutTop(std::min(area.w, area.h - rest), 4)
                             : area.cutLeft(std::min(area.h, area.w - 170), 4),
             squares_);
  area = area.atMostWide(260);
  if (button(ui, area.cutBottom(ui.tap(), 2),
             {.id = "share", .label = tr("Share the link"), .flow = Flow::Next}))
    bridge::offerText(concat(tr(words), "\n", bridge::address(), fragment_));
  reportCopying(ui, msg("Copied: the link."));
  codeButton(ui, area.cutBottom(ui.tap(), 3));
  drawNotice(ui, area, {[&](Rect& flow) { textRow(ui, flow, tr(instructions), {Font::Small}); }});
}

void drawNotice(Ui& ui, Rect area, const Card& card) {
  scrollPanel(ui, "notice", area.atMostWide(260), [&](Rect& flow) { drawCard(ui, flow, card); },
              {.centred = true});
}

}  // namespace srps::web::versus
