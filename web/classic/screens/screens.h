#pragma once

#include "classic/records/codex.h"
#include "classic/screens/game.h"

// Every screen and dialog. Each is defined in the file of its name, in the folder of its group.
namespace srps::web {

// front/
Screen titleScreen();
/// `onEnd` leaves it.
Screen introScreen(Sequel onEnd);
/// Goes to the signed-in account's characters, or to making its first.
void enterAccount(Game& game);
/// `onSignIn` leaves these three.
Screen newAccountScreen(Sequel onSignIn = enterAccount);
Screen signInScreen(Sequel onSignIn = enterAccount, const std::string& suggestedName = "");
Screen resetPasswordScreen(Sequel onSignIn);
Screen charactersScreen();
Screen newCharacterScreen();
Screen settingsDialog();

// saves/
Screen savesScreen();
Screen shelfScreen();
/// For screens that call bridge::pickFile: once there is a file, goes to its preview or says why not.
void previewPickedSave(Game& game, Ui& ui);

// training/
Screen treeChoiceScreen();
Screen skillTreeScreen();

// season/
Screen preSeasonScreen();
Screen bracketScreen();
Screen tournamentSummaryScreen();
Screen celebrationScreen();
Screen seasonSummaryScreen();
Screen standingsScreen();
Screen careerEndScreen();

// match/
Screen versusScreen(const Game& opener);
Screen matchScreen();
Screen matchResultScreen();

// records/
Screen menuDialog();
Screen careerScreen(const Game& opener);
Screen trophyCaseScreen();
Screen rankingsScreen();
Screen fullFieldScreen();
Screen scoutingBookScreen(const Game& opener);
Screen scoutPageScreen(ScoutPage page);
Screen historyScreen(const Game& opener);
/// `index` is among the career's finished matches.
Screen replayScreen(const Game& game, int index);
Screen careerCardScreen();

// codex/
Screen codexScreen(const Game& opener);
Screen codexEntryScreen(const Game& opener, const Topic& topic);

// side_games/
Screen exhibitionScreen(const Game& game);
Screen dailyScreen(const Game& game);
/// Says why not if `code` is no challenge's, or is a day that is still to come.
void visitChallenge(Game& game, const std::string& code);

// jessie/
/// The screen, with Jessie speaking over it whenever she has something to say.
Screen withJessie(Screen screen);

/// Shows the screen of the chosen career's phase, after any changes already asked for.
void showCareer(Game& game);

/// Starts the side game's next match, unless one is being played, and shows it.
void showSideGame(Game& game, const SideGame& side);
void leaveSideGame(Game& game);

/// Takes an action that moves the career to its next phase, and shows that.
void advance(Game& game, const CareerAction& action = Proceed{});

}  // namespace srps::web
