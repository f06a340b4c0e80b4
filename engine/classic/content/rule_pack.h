#pragma once

#include "classic/content/content.h"

// Files that replace NPCs, dialogue or tuning numbers. docs/rule-pack.schema.json gives the format.
namespace srps {

/// The name under which a pack joins the DataFiles.
inline constexpr const char* rulePackFile = "rule pack";
inline constexpr std::size_t maxRulePackBytes = std::size_t{256} * 1024;

struct RulePack {
  std::string name;
  std::string json;  ///< without comments or layout: what a character stores
  std::vector<Message> changes;
};

/// A wrong placeholder is a mistake in a pack that is being chosen, but never keeps a career from opening.
enum class PackOrigin : std::uint8_t { Chosen, Stored };

/// Throws DataError, whose message starts with `fileName`, and then `content` is not to be used.
RulePack applyRulePack(Content& content, std::string_view fileName, std::string_view bytes,
                       PackOrigin origin = PackOrigin::Chosen);

/// Checks a pack against `content`, and says what it would change there.
inline RulePack readRulePack(Content content, std::string_view fileName, std::string_view bytes) {
  return applyRulePack(content, fileName, bytes);
}

/// Whether the file says that it is a rule pack, however sound it turns out to be, and even if it does not
/// parse.
bool claimsToBeRulePack(std::string_view bytes);

}  // namespace srps
