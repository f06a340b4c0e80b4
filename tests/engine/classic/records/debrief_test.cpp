#include "classic/records/debrief.h"

#include <gmock/gmock.h>

#include "core/text.h"
#include "support/careers.h"
#include "support/drill.h"
#include "support/words.h"

namespace srps::test {
namespace {

using testing::HasSubstr;

/// `rounds` is pairs of throws, mine first. `opening` is used in the first.
std::string debriefAfter(std::string_view kit, std::string_view rounds, std::string_view opening = "") {
  Drill t;
  t.format.winsNeeded = 3;
  t.give(kit);
  for (const std::string_view pair : split(rounds, ' '))
    t.play(concat(std::exchange(opening, ""), pair.substr(0, 1)), pair.substr(1));
  EXPECT_EQ(t.state.phase, MatchPhase::Over);
  return inEnglish(debriefOf(content(), t.view(t.me)));
}

TEST(Debrief, NamesTheMostUsefulThingThatThePlayerCouldHaveKnown) {
  EXPECT_THAT(debriefAfter("padlock fait_accompli", "SR SR SR"), HasSubstr("still holding Fait Accompli"));
  EXPECT_THAT(debriefAfter("dead_giveaway", "SR SR SR", "dead_giveaway "),
              HasSubstr("saw their Rock coming in round 1"));
  EXPECT_THAT(debriefAfter("padlock", "SR RR SR SR"),
              HasSubstr("They threw Rock 4 times out of 4, so next time try Paper."));
  EXPECT_THAT(debriefAfter("", "RS SR PS RP"), HasSubstr("copied your last throw 3 times out of 3"));
  EXPECT_THAT(debriefAfter("", "RP RS RR RS RP RR RP"), HasSubstr("You threw Rock 7 times out of 7"));
  EXPECT_THAT(debriefAfter("FORTUNE.1.1 padlock", "SR RP PS"), HasSubstr("never used Trust My Luck"));
  EXPECT_THAT(debriefAfter("MYSTIC.1.2.1 padlock", "SR RP PS"), HasSubstr("Padlock unused"));
  EXPECT_THAT(debriefAfter("", "SR RP PS"), HasSubstr("No habit stood out"));
}

TEST(Debrief, DoesNotBlameAnItemThatCameWithTheLastThrow) {
  Drill t;
  t.format.winsNeeded = 1;
  t.give("FORTUNE.1.2.1").play("FORTUNE.1.2.1 S", "R");
  ASSERT_FALSE(t.own().kit.items.empty());
  EXPECT_THAT(inEnglish(debriefOf(content(), t.view(t.me))), HasSubstr("No habit stood out"));
}

}  // namespace
}  // namespace srps::test
