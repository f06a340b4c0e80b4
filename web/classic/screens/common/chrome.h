#pragma once

#include "app/chrome.h"
#include "classic/screens/classic.h"

// What this mode adds to a screen's surroundings: venues, and the menu.
namespace srps::web::classic {

enum class Crowd : std::uint8_t { Absent, Watching, Cheering };

void drawVenue(Ui& ui, Rect area, int tier, Crowd crowd, int centreX);
/// The venue, darkened to stand behind panels.
void drawVenueBackdrop(Ui& ui, int tier, Crowd crowd = Crowd::Watching);

/// Cuts a bar with the menu button off the top of `screen`, and returns the room in the bar.
Rect menuBar(Classic& mode, Ui& ui, Rect& screen);

/// A title bar with the menu button. Returns the room below it.
Rect pageWithMenu(Classic& mode, Ui& ui, std::string_view title);

}  // namespace srps::web::classic
