#pragma once

#include "json/archive.h"

// What every mode's reader of a rule pack shares. docs/rule-pack.schema.json gives the format.
namespace srps {

inline constexpr std::size_t maxRulePackBytes = std::size_t{256} * 1024;

/// As one mode takes it.
struct RulePack {
  std::string name;
  std::string json;  ///< without comments or layout: what a save holds
  std::vector<Message> changes;
};

/// All but the changes.
void readPackHeader(Archive& archive, RulePack& pack);
/// For a key that another mode reads. Returns whether it is there.
bool passOver(Archive& archive, std::string_view key);

/// Whether the file says that it is a rule pack, however sound it turns out to be, and even if it does not
/// parse.
bool claimsToBeRulePack(std::string_view bytes);

}  // namespace srps
