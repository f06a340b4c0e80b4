#pragma once

#include "circuit/ringside/common/chrome.h"
#include "friend/screens/friend.h"

// What the screens before a match have in common.
namespace srps::web::versus {

/// The alley, under a bar with Back. Returns the room below.
Rect frontPage(Friend& mode, Ui& ui, std::string_view title, Flow backFlow = Flow::Next);

int heightOfNameField(Ui& ui);
/// An input under its caption.
void nameField(Ui& ui, Rect area, const std::string& id, const std::string& caption,
               const std::string& suggestion);
/// If it will not do, a notice says why.
std::optional<std::string> typedName(const Friend& mode, Ui& ui, const std::string& id);
/// As last given, or else the account's. It may be empty.
std::string ownNameOf(Friend& mode);
/// For one device. Neither is empty, and they differ.
Per<Party, std::string> sharedNamesOf(Friend& mode);

}  // namespace srps::web::versus
