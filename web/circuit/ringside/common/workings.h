#pragma once

#include "circuit/ringside/ringside.h"

// How a number came about, for a person to read.
namespace srps::web::circuit {

struct Remark {
  std::string mark;  ///< a sprite of at most 12 pixels
  Message text;
  std::vector<Message> steps{};
  bool isHeading = false;
};
using Remarks = std::vector<Remark>;

/// One for each event of a round that starts from `bout`. `signs` are those of each seat's hands.
Remarks remarksOn(BoutView bout, const Events& events, const Per<Seat, Signs>& signs);
Remarks remarksOn(BoutView bout, const Events& events);
/// What that hand would strike and guard for with that sign, ring by ring, and its links.
Remarks remarksOnSign(BoutView bout, Seat seat, Side side, Throw sign);
Remark remarkOn(const Content& content, const Hand& hand, const Link& link);

void remarkRows(Ui& ui, Rect& flow, const Remarks& remarks);

/// With `action`, it has a second button, which goes back and takes it.
App::Screen workingsDialog(Ringside& mode, Message heading, Remarks remarks,
                           std::optional<std::pair<Message, Action>> action = {});
App::Screen signDialog(Ringside& mode, BoutView bout, Seat seat, Side side, Throw sign);

}  // namespace srps::web::circuit
