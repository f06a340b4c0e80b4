#pragma once

#include "account/profiles.h"
#include "ui/cards.h"

// The ways that a save leaves the game as a file.
namespace srps::web {

/// "srps-zoë.json": of the player's text, only what every file system takes.
std::string fileNameFor(std::string_view subject, std::string_view extension);

/// `subject` names the file.
void offerCharacter(const Profiles& profiles, const std::string& id, std::string_view subject);
void offerAccount(const Profiles& profiles);
void offerEverything(const Profiles& profiles);

/// A strip across the top of the screen, with a button that exports the game as it stands.
void drawNotSavedNotice(const Profiles& profiles, Ui& ui);

/// If the browser has not promised to keep its storage: says what may happen, and offers installing.
void storageRiskRows(Ui& ui, Rect& flow);

}  // namespace srps::web
