#pragma once

#include <string>

#include "content/content.h"
#include "match/events.h"

// Events as sentences, for the screen, the log and screen readers alike.
namespace srps {

/// Empty for an event that needs no words of its own. An event that only one seat sees is addressed to that
/// seat.
std::string narrate(const Content& content, const MatchEvent& event, const Per<Seat, std::string>& names);

/// "85% (75% base, raised by Lucky Socks)"
std::string explain(const Content& content, const Odds& odds);

/// Where the event's percentage comes from; empty if it has none.
std::string explain(const Content& content, const MatchEvent& event);

/// "Rock"
std::string throwName(Throw sign);

}  // namespace srps
