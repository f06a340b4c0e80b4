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

/// Draws a dialog that asks for a code or a link. Returns what was typed, once that is sent.
std::optional<std::string> askForCode(App& app, Ui& ui, const std::string& prompt);

/// Draws the preview of a rule pack: its name, the rows of `preface`, and its changes. Once the player has
/// chosen, it closes and returns whether they take the pack.
std::optional<bool> askAboutRulePack(App& app, Ui& ui, const std::string& name,
                                     std::span<const Message> changes,
                                     const std::function<void(Rect& flow)>& preface);

/// For screens that call bridge::offerText: says `copied` once the clipboard has taken it, or else that it
/// has not.
void reportCopying(Ui& ui, const Message& copied);

/// For screens that call bridge::pickFile: the file, once there is one. If it is no text that can be read, a
/// refusal with that heading says why instead.
std::optional<TextFile> pickedFile(App& app, Ui& ui, const std::string& heading);

}  // namespace srps::web
