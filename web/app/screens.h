#pragma once

#include "app/app.h"

// The screens that belong to no mode. Each is defined in the file of its name.
namespace srps::web {

/// Where a screen goes when its work is done.
using Sequel = std::function<void(App&)>;

Screen titleScreen();
/// Fetches the bundles, and once they are here goes back and runs `then`.
Screen loadingScreen(std::vector<std::string> bundles, std::function<void()> then);
Screen settingsDialog();
Screen controlsScreen(InputDevice shownFirst);

// account_forms
/// Goes to the home mode, as someone who has just signed in.
void enterAccount(App& app);
/// `onSignIn` leaves these three.
Screen newAccountScreen(Sequel onSignIn = enterAccount);
Screen signInScreen(Sequel onSignIn = enterAccount, const std::string& suggestedName = "");
Screen resetPasswordScreen(Sequel onSignIn);
/// For the account that is signed in.
Screen setPasswordScreen();
/// A new salt, and no hash yet.
PasswordHash freshRecipe();

// saves/
/// Every mode must be running.
Screen savesScreen();
Screen shelfScreen();
/// Goes to its preview, or says why not.
void previewSave(App& app, TextFile save);
/// The same for screens that call bridge::pickFile, once there is a file.
void previewPickedSave(App& app, Ui& ui);

}  // namespace srps::web
