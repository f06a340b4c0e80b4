#pragma once

#include <string>

#include "classic/content/content.h"
#include "classic/match/summary.h"
#include "text/throws.h"

// Events as sentences, for the screen, the log and screen readers alike.
namespace srps {

/// Empty for an event that needs no words of its own. An event that only one seat sees is addressed to that
/// seat.
Message narrate(const Content& content, const MatchEvent& event, const Per<Seat, std::string>& names);

/// A line for each event, as `own` saw the match: as `narrate`, and each round's result too.
std::vector<Message> narrateAll(const Content& content, const MatchLog& events,
                                const Per<Seat, std::string>& names, Seat own = Seat::A);

/// For a skill or item that was used after the reveal that is on show: "Now Ann uses Lucky Socks."
Message narrateLateUse(const Content& content, const EffectUsed& use, const Per<Seat, std::string>& names);

/// "85% (75% base, raised by Lucky Socks)"
Message explain(const Content& content, const Odds& odds);

/// Where the event's percentage comes from; empty if it has none.
Message explain(const Content& content, const MatchEvent& event);

/// "Round 2: your Paper beats Rock."
Message describeRound(const RoundSummary& round);

}  // namespace srps
