#pragma once

#include "friend/screens/friend.h"
#include "friend/screens/link/page_crypto.h"
#include "ui/cards.h"

namespace srps::web::versus {

inline constexpr int secondsADay = 86'400;
/// Before it is compressed. Nothing larger could fit in a relay's message.
inline constexpr int mostSaveBytes = 4'000'000;

/// A room in which one message is left, once.
class DeadDrop {
 public:
  DeadDrop(post::Room::Options options, std::string text)
      : room_(std::move(options)), text_(std::move(text)) {}

  /// Call it in each pass.
  post::News follow();

 private:
  post::Room room_;
  std::optional<std::string> text_;  // until it is written
};

/// An invitation as a QR code, a link and, only if it is asked for, a code to type: that is the weakest.
class Inviting {
 public:
  /// `lifetime` is that of a typed code, in seconds.
  Inviting(const Invitation& invitation, int lifetime);

  /// `words` go with a link that is shared.
  void draw(Ui& ui, Rect area, const Message& instructions, const Message& words);

 private:
  void codeButton(Ui& ui, Rect area);

  std::string fragment_;
  int lifetime_;
  std::string squares_;
  std::string code_;
  std::unique_ptr<DeadDrop> pointer_;  // from the code to the link
};

/// A card in the middle of `area`.
void drawNotice(Ui& ui, Rect area, const Card& card);

}  // namespace srps::web::versus
