#pragma once

#include "classic/screens/game.h"

// Dialogs that only ask or tell.
namespace srps::web {

struct Question {
  std::string screen;
  std::string heading;
  std::string text;
  std::string id;    ///< of the button that says yes
  std::string verb;  ///< on it
};

/// Asks before a change that is hard to undo. The way forward is to leave things as they are.
Screen confirmation(Question question, std::function<void(Profiles&)> change);

/// Says why a file was not taken.
Screen refusal(std::string heading, std::string cause);

}  // namespace srps::web
