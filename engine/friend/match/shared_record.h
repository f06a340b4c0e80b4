#pragma once

#include "friend/content/terms.h"

namespace srps::versus {

/// How far one device has come with a match, beyond its rules.
struct Bookkeeping {
  int roundsSeen = 0;
  std::string sketch{};  ///< a draft that is not finished

  bool operator==(const Bookkeeping&) const = default;
};

/// What is stored of a match on one device.
struct SharedRecord {
  struct Played {
    Per<Party, std::string> choices;
    std::uint64_t seed = 0;

    bool operator==(const Played&) const = default;
  };

  std::uint64_t id = 0;
  int rules = 0;
  MatchTerms terms{};
  Per<Party, std::string> players{};
  std::vector<Played> steps{};
  Per<Party, std::string> chosen{};  ///< in the step that is not over. It is empty for whoever has yet to.
  Party holder = Party::Host;        ///< who chose last, and so has the device
  Bookkeeping books{};

  bool operator==(const SharedRecord&) const = default;
};

}  // namespace srps::versus
