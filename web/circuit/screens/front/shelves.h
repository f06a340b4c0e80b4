#pragma once

#include "circuit/ringside/common/blurbs.h"
#include "circuit/screens/common/chrome.h"

namespace srps::web::circuit {

/// One kind of thing in the gallery.
struct Showcase {
  std::string id;
  std::string sprite;
  Phrase name;
  std::vector<Blurb> entries{};
  int found = 0;
  int total = 0;  ///< less any that are concealed
};

/// What the player has found of each. An entry that has yet to be found is listed only if it says how to earn
/// it.
std::vector<Showcase> shelvesOf(const Content& content, const Profile& profile);

}  // namespace srps::web::circuit
