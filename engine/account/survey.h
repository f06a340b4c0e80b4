#pragma once

#include "account/save_kind.h"

// What a vault holds, going by its keys alone and not by any list that might be damaged or out of date.
namespace srps {

/// The folded names of the accounts that have a bucket or a copy.
std::vector<std::string> accountsIn(const Vault& vault);

/// The ids of the saves of that kind that have any bucket or a copy.
std::vector<std::string> savesIn(const Vault& vault, const SaveKind& kind);

struct Glimpse {
  Save save;
  bool isCopy = false;  ///< the save itself does not open
};

/// The save, or else its last good copy; empty if neither opens.
std::optional<Glimpse> peekSave(const Vault& vault, const SaveKind& kind, const std::string& id);

struct AsideSave {
  std::string key;
  Save save;
};

/// Characters that were set aside and open now, as one from a newer version does once the game has caught up.
std::vector<AsideSave> charactersSetAside(const Vault& vault, const SaveKind& kind);

}  // namespace srps
