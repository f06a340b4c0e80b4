#pragma once

#include "classic/content/content.h"

// What the player calls things that the code and the data know by an id.
namespace srps {

Phrase treeName(Tree tree);
Phrase tierName(Tier tier);
Phrase tagName(Tag tag);
Phrase axisName(Axis axis);
/// The part that a skill's place in its tree gives it: "Offence", "Synergy".
Phrase branchName(const Effect& skill);

/// "Local"
Message shortNameOf(const TournamentRules& tournament);
/// "Local Championship"
Message fullNameOf(const TournamentRules& tournament);

}  // namespace srps
