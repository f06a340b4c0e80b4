#pragma once

#include "circuit/run/run.h"
#include "text/language.h"

// An ended run, in words.
namespace srps::circuit {

/// "Fire 2", "Keen Fire 2" or "Fire-Ice 3"
Message ringName(const Content& content, const Ring& ring);
/// Of a key of the ledger.
Message sourceName(const Content& content, std::string_view key);

/// "MIND, heat 2"
Message termsOf(const Run& run);
/// "You fell to Wisp in the Spirit World."
Message outcomeOf(const Run& run);
/// `address` is the game's own. The run must be under the game's own rules.
std::string linkTo(const Run& run, std::string_view address);

std::string runAsMarkdown(const Language& language, const Run& run, std::string_view address);

}  // namespace srps::circuit
