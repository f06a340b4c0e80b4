#pragma once

#include "classic/save/career_file.h"

// What a vault holds, going by its keys alone and not by any list that might be damaged or out of date.
namespace srps {

/// The folded names of the accounts that have a bucket or a copy.
std::vector<std::string> accountsIn(const Vault& vault);

/// The ids of the careers that have any bucket or a copy.
std::vector<std::string> careersIn(const Vault& vault);

struct Glimpse {
  CareerFile file;
  bool isCopy = false;  ///< the career itself does not open
};

/// The career, or else its last good copy; empty if neither opens.
std::optional<Glimpse> peekCareer(Rulebooks& rulebooks, const Vault& vault, const std::string& id);

struct AsideCareer {
  std::string key;
  CareerFile file;
};

/// Careers that were set aside and open now, as one from a newer version does once the game has caught up.
std::vector<AsideCareer> careersSetAside(Rulebooks& rulebooks, const Vault& vault);

}  // namespace srps
