#pragma once

#include "classic/content/content.h"
#include "json/pack_file.h"

// Files that replace NPCs, dialogue or tuning numbers. docs/rule-pack.schema.json gives the format.
namespace srps {

/// The name under which a pack joins the DataFiles.
inline constexpr const char* rulePackFile = "rule pack";

/// A wrong placeholder is a mistake in a pack that is being chosen, but never keeps a career from opening.
enum class PackOrigin : std::uint8_t { Chosen, Stored };

/// Throws DataError, whose message starts with `fileName`, and then `content` is not to be used.
RulePack applyRulePack(Content& content, std::string_view fileName, std::string_view bytes,
                       PackOrigin origin = PackOrigin::Chosen);

/// Checks a pack against `content`, and says what it would change there.
inline RulePack readRulePack(Content content, std::string_view fileName, std::string_view bytes) {
  return applyRulePack(content, fileName, bytes);
}

}  // namespace srps
