#pragma once

#include <functional>
#include <vector>

#include "ui/frames.h"
#include "ui/text.h"

// Pages of panels that size themselves. A `Rect& flow` is room whose top moves down as rows are cut from it.
namespace srps::web {

struct Card {
  std::function<void(Rect& flow)> draw;
  Trim trim = Trim::Plain;
};

/// Draws a panel at the top of `flow`, as tall as its content turns out to be.
void drawCard(Ui& ui, Rect& flow, const Card& card);

/// A scrolling page: one column in portrait, and two in landscape, each card going to the shorter.
void drawCards(Ui& ui, const std::string& id, Rect area, const std::vector<Card>& cards);

void headingRow(Ui& ui, Rect& flow, std::string_view text, Align align = Align::Left);
void textRow(Ui& ui, Rect& flow, std::string_view text, TextStyle style = {});
/// A name on the left and its value on the right.
void factRow(Ui& ui, Rect& flow, std::string_view name, std::string_view value, Colour colour = ink::plain);
/// A paragraph beside a 12-pixel icon.
void iconRow(Ui& ui, Rect& flow, std::string_view sprite, std::string_view text, Colour colour = ink::plain);

}  // namespace srps::web
