#pragma once

#include <cstddef>
#include <optional>
#include <string>

#include "json/archive.h"

namespace srps {

inline constexpr int maxNameLength = 16;
/// Room for sixteen of the longest emoji, but not for a letter under a thousand accents.
inline constexpr std::size_t maxNameBytes = 1024;

/// A typed name, as the platform's Unicode tables see it.
struct Name {
  std::string text;    ///< trimmed and composed: what is stored and shown
  std::string folded;  ///< the same for any two names that differ only in case or normalisation
  int length = 0;      ///< in characters as a person counts them
};

using NameReader = Name (*)(const std::string& typed);

/// A sentence for the player; empty when all is well.
using Complaint = std::optional<std::string>;

/// Whether it is text that a save can hold as a name.
bool isShowable(std::string_view text);

/// `what` is "username" or "name".
Complaint checkName(const Name& name, const std::string& what);

namespace codec {
void storedName(Archive& archive, std::string& text);
}

}  // namespace srps
