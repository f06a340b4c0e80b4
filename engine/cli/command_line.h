#pragma once

#include <iosfwd>
#include <string>
#include <vector>

namespace srps {

/// The whole of `srps`. `arguments` leaves out the program's name. Returns the exit code: 0, or 2 on bad
/// input.
int runCommandLine(std::vector<std::string> arguments, std::istream& in, std::ostream& out,
                   std::ostream& errors, bool errorsAreOnATerminal = false);

}  // namespace srps
