#pragma once

#include <iosfwd>
#include <string>
#include <vector>

namespace srps {

/// The whole of `srps`. `arguments` leaves out the program's name. Returns the exit code: 0, 2 on bad
/// input, or 1 if `out` cannot be written.
int runCommandLine(std::vector<std::string> arguments, std::istream& in, std::ostream& out,
                   std::ostream& errors, bool errorsAreOnATerminal = false);

}  // namespace srps
