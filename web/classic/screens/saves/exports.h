#pragma once

#include "account/profiles.h"
#include "ui/cards.h"

// The ways that a save leaves the game as a file.
namespace srps::web {

/// "srps-zoë.json": of the player's text, only what every file system takes.
std::string fileNameFor(std::string_view subject, std::string_view extension);

void exportCharacter(const Profiles& profiles, const CareerFile& file);
void exportAccount(const Profiles& profiles);
void exportEverything(const Profiles& profiles);

/// A strip across the top of the screen, with a button that exports the game as it stands.
void drawNotSavedNotice(const Profiles& profiles, Ui& ui);

/// Suggests a backup of the chosen career, and makes one. It refers to its arguments.
Card backupCard(Ui& ui, const Profiles& profiles);

/// If the browser has not promised to keep its storage: says what may happen, and offers installing.
void storageRiskRows(Ui& ui, Rect& flow);

}  // namespace srps::web
