#pragma once

#include "circuit/ringside/bout/controls.h"

// What to know before a choice.
namespace srps::web::circuit {

struct Note {
  std::string mark;
  std::string text;
  Colour colour = ink::plain;
};

int heightOf(Ui& ui, const Note& note, int width);
/// A strip, cut from the top of `flow`.
void drawNote(Ui& ui, Rect& flow, const Note& note);

/// What the player is about to do, beyond choosing signs.
std::optional<Note> intentOf(BoutView bout, const Choosing& choosing);
/// Before it starts, and once it may fell both sides.
std::optional<Note> fatigueNote(BoutView bout, const Message& ifBothFall);

}  // namespace srps::web::circuit
