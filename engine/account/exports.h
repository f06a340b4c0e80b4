#pragma once

#include "account/profiles.h"

// The text of exported files. They are of the game as it stands, whether or not it could be stored.
namespace srps {

/// One of the signed-in account's, which has opened. The file holds the username, but no password hash.
std::string exportCharacter(const Profiles& profiles, const std::string& id);
/// The signed-in account with all its saves. One that did not open goes as its bytes and its copy.
std::string exportAccount(const Profiles& profiles);
/// What the player has of one mode, which must have something in hand.
std::string exportProgress(const SaveHolder& holder);
std::string exportEverything(const Profiles& profiles);

}  // namespace srps
