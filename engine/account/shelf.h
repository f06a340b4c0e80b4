#pragma once

#include "account/profiles.h"

namespace srps {

/// A character that is on the device, but that no account lists.
struct Shelved {
  enum class Reason : std::uint8_t {
    Removed,   ///< the signed-in account deleted or replaced it
    Unlisted,  ///< no account says that it is theirs
    SetAside,  ///< it did not open once, and does now
  };

  Reason reason;
  Save save;
  std::string asideKey{};
};

/// Where characters wait to be taken back.
class Shelf {
 public:
  explicit Shelf(Profiles& profiles) : profiles_(profiles) {}

  /// What the signed-in account may take back, the latest removed first. While any account is at fault,
  /// unlisted characters are left out: they may be that account's.
  const std::vector<Shelved>& items() const;
  /// Takes one of the signed-in account's characters, which stays until its room is needed.
  void put(const std::string& id);
  Verdict restore(std::size_t index);
  /// For good.
  void erase(std::size_t index);

 private:
  std::vector<Shelved> survey() const;

  Profiles& profiles_;
  mutable std::vector<Shelved> items_;
  mutable std::optional<int> revision_;  // of the profiles, when the items were read
};

}  // namespace srps
