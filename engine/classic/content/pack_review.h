#pragma once

#include "classic/content/load.h"
#include "classic/content/rule_pack.h"

namespace srps {

/// A pack as each difficulty takes it. Its numbers lie on top of a difficulty's, so it may suit only some.
struct PackReview {
  Per<Difficulty, std::optional<RulePack>> packs;  ///< where it suits
  Per<Difficulty, Message> problems;               ///< where it does not

  std::vector<Difficulty> suited() const;
  /// As `preferred` takes it if it suits that, or else as the first that it suits. Null if it suits none.
  const RulePack* packOn(Difficulty preferred) const;
};

/// For a pack that is being checked or chosen. A career can be started on any difficulty that it suits.
PackReview reviewRulePack(const DataFiles& files, std::string_view fileName, std::string_view bytes);

}  // namespace srps
