#pragma once

#include <cstdint>
#include <iosfwd>
#include <stdexcept>

#include "circuit/sim/runs.h"
#include "classic/sim/careers.h"

namespace srps {

/// Input that the user can mend. The program prints it as one line and exits with 2.
class InputError : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

/// `terminal` is where to show progress, or null.
void runSim(const Content& content, const SimPlan& plan, int threads, bool asJson, std::ostream& out,
            std::ostream* terminal);

void runCircuit(const circuit::Content& content, const circuit::RunsPlan& plan, int threads, bool asJson,
                std::ostream& out, std::ostream* terminal);

/// `file` is a path, or "-" for `in`.
void runDuel(const Content& content, const std::string& file, bool asJson, std::istream& in,
             std::ostream& out);

/// Reports on the file, and then throws InputError with its first problem if it has one.
void runCheck(const std::string& path, bool asJson, std::istream& in, std::ostream& out);

struct PredictPlan {
  Strategy strategy = Strategy::Random;
  std::uint64_t seed = 1;
  bool scores = false;  ///< rather than listing the throws
};

void runPredict(const Content& content, const PredictPlan& plan, bool asJson, std::istream& in,
                std::ostream& out);

}  // namespace srps
