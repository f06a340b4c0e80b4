#pragma once

#include "friend/screens/friend.h"

// The screens of play with a friend.
namespace srps::web::versus {

// front/
Screen lobbyScreen();
Screen setupScreen(bool isByLink);
Screen peopleScreen();

// match/
/// From the first step to the ending. The sitting must outlast each of these.
Screen matchScreen(Sitting& sitting);
Screen menuDialog(Sitting& sitting);
Screen tauntDialog(Sitting& sitting);
Screen replayScreen(Sitting& sitting);

// link/
/// Fetches the script of play by link, and once it is here goes back and runs `then`.
Screen libraryScreen(std::function<void()> then);
Screen codeDialog();
/// For a link that the page was opened with. It contacts nothing until the player says so.
Screen invitedScreen(const Invitation& invitation);
/// Every mode must be running.
Screen sendScreen();

}  // namespace srps::web::versus
