#pragma once

#include <memory>

#include "circuit/content/content.h"
#include "json/pack_file.h"

namespace srps::circuit {

/// The Circuit as a rule pack has it.
struct CustomRules {
  RulePack pack;
  Content content;
};

/// Reads the pack's "circuit" over the game's own content. Throws DataError, whose message starts with
/// `fileName`.
std::shared_ptr<const CustomRules> applyRulePack(const Content& standard, std::string_view fileName,
                                                 std::string_view bytes);

/// Of a pack that is being chosen, which must change something in the Circuit.
struct PackReview {
  std::shared_ptr<const CustomRules> rules;  ///< null if it is refused
  Message problem{};
};
PackReview reviewRulePack(const Content& standard, std::string_view fileName, std::string_view bytes);

}  // namespace srps::circuit
