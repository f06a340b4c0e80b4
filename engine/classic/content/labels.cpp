#include "classic/content/labels.h"

#include "classic/content/placeholders.h"

namespace srps {

Phrase treeName(Tree tree) {
  constexpr Per<Tree, Phrase> all{{msg("MIND"), msg("MYSTIC"), msg("FORTUNE")}};
  return all[tree];
}

Phrase tierName(Tier tier) {
  constexpr Per<Tier, Phrase> all{{msg("Basic"), msg("Advanced"), msg("Legendary")}};
  return all[tier];
}

Phrase tagName(Tag tag) {
  constexpr Per<Tag, Phrase> all{
      {msgIn("kind of skill", "Read"), msgIn("kind of skill", "Intuition"), msgIn("kind of skill", "Pattern"),
       msgIn("kind of skill", "Luck"), msgIn("kind of skill", "Influence"),
       msgIn("kind of skill", "Tie-alteration"), msgIn("kind of skill", "Reward"),
       msgIn("kind of skill", "Items"), msgIn("kind of skill", "Counter-read"),
       msgIn("kind of skill", "Counter-influence"), msgIn("kind of skill", "Counter-luck"),
       msgIn("kind of skill", "Active"), msgIn("kind of skill", "Powerup")}};
  return all[tag];
}

Phrase axisName(Axis axis) {
  constexpr Per<Axis, Phrase> all{{msgIn("radar", "Reading"), msgIn("radar", "Deception"),
                                   msgIn("radar", "Ties"), msgIn("radar", "Luck"), msgIn("radar", "Defence"),
                                   msgIn("radar", "Items")}};
  return all[axis];
}

Phrase branchName(const Effect& skill) {
  // After the tree's name and the root, as in MIND.1.2.1.
  const std::string_view path = std::string_view(skill.id).substr(skill.id.find('.') + 2);
  if (path.empty()) return msgIn("role of skill", "Items");
  if (path.starts_with(".1.2")) return msgIn("role of skill", "Synergy");
  if (path.starts_with(".2.2")) return msgIn("role of skill", "Counter");
  return path.starts_with(".1") ? msgIn("role of skill", "Offence") : msgIn("role of skill", "Defence");
}

Message shortNameOf(const TournamentRules& tournament) { return messageOf(tournament.name); }

Message fullNameOf(const TournamentRules& tournament) {
  return msg("{tournament} Championship", {{"tournament", shortNameOf(tournament)}});
}

}  // namespace srps
