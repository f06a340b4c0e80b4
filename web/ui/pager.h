#pragma once

#include "ui/text.h"

namespace srps::web {

/// A place in a text that may be too long for its box, and is then read a page at a time.
class Pager {
 public:
  /// Whether `paragraph` cannot fit the text in `area`, even in the small font.
  static bool isNeeded(Ui& ui, std::string_view text, Rect area);

  /// As many whole lines as fit `area`, from the place reached. Another text starts at its beginning.
  std::string_view page(Ui& ui, std::string_view text, Font font, Rect area);
  /// Whether anything follows the page that was last asked for.
  bool hasMore() const { return next_ < text_.size(); }
  /// To the next page, or from the last to the first.
  void turn() { start_ = hasMore() ? next_ : 0; }

  /// Cuts a button that turns the page off the right of `row`.
  void drawButton(Ui& ui, Rect& row);

 private:
  std::string text_;
  std::size_t start_ = 0;  // in bytes, so that the place outlasts a change in the box's size
  std::size_t next_ = 0;
};

}  // namespace srps::web
