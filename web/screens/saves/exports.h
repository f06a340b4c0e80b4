#pragma once

#include "save/profiles.h"
#include "ui/cards.h"

// The ways that a save leaves the game as a file.
namespace srps::web {

/// "srps-alex.json": of the player's text, only what every file system takes.
std::string fileNameFor(std::string_view subject, std::string_view extension);

void exportCharacter(const CareerFile& file);
void exportAccount(const Profiles& profiles);
void exportEverything(const Profiles& profiles);

/// A strip across the top of the screen, with a button that exports the game as it stands.
void drawNotSavedNotice(const Profiles& profiles, Ui& ui);

/// Suggests a backup, and makes one. It refers to its arguments.
Card backupCard(Ui& ui, const CareerFile& file);

}  // namespace srps::web
