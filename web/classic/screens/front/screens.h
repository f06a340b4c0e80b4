#pragma once

#include "classic/screens/classic.h"

namespace srps::web::classic {

/// For someone with no account: a match in the gym, then Jessie, then a character. It goes on from wherever
/// they left it.
void startPlaying(Classic& mode);
/// That match, if the player has finished it and it is in no career yet.
std::optional<SparringMatch> finishedSparring(const Classic& mode);

Screen introScreen();
Screen charactersScreen();
/// With nobody signed in, it makes an account of the same name, without a password.
Screen newCharacterScreen();

}  // namespace srps::web::classic
