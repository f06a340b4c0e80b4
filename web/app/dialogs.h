#pragma once

#include "app/app.h"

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
Screen confirmation(Question question, std::function<void()> change);

/// Says why a file was not taken.
Screen refusal(std::string heading, std::string cause);

/// For screens that call bridge::offerText: says `copied` once the clipboard has taken it, or else that it
/// has not.
void reportCopying(Ui& ui, const Message& copied);

/// For screens that call bridge::pickFile: the file, once there is one. If it is no text that can be read, a
/// refusal with that heading says why instead.
std::optional<TextFile> pickedFile(App& app, Ui& ui, const std::string& heading);

}  // namespace srps::web
