#pragma once

#include "circuit/run/run.h"

// A run's code holds its whole setup in ten letters and digits, of which the last catches most slips.
namespace srps::circuit {

/// A seed that a code has room for, from any number.
std::uint64_t shortSeed(std::uint64_t number);

/// "7KQ2M-XD41P". The seed must be short.
std::string codeOf(const RunSetup& setup);
/// From a code or a whole link, in any letter case and with any spaces or hyphens.
std::optional<RunSetup> setupOf(const Content& content, std::string_view text);

/// The same for everyone, with every rule open.
RunSetup dailySetup(const Content& content, int day);

}  // namespace srps::circuit
