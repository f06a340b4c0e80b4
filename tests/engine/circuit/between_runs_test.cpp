#include <gmock/gmock.h>

#include "circuit/save/code.h"
#include "circuit/save/summary.h"
#include "core/text.h"
#include "english/english.h"
#include "support/circuit_runs.h"

namespace srps::circuit::test {
namespace {

using testing::HasSubstr;

void finish(Profile& profile, Bot bot) {
  RandomStream dice(1);
  while (!profile.run->view().isOver()) {
    for (const Action& action : chooseActions(bot, *profile.run, dice)) profile.play(action);
  }
}

/// Who has played three runs, and has now won one.
const Profile& winner() {
  static const Profile won = [] {
    Profile profile;
    for (std::uint64_t seed = 1; profile.heatsBeaten == 0; ++seed) {
      profile = {};
      profile.runsPlayed = 3;
      begin(profile, seed);
      finish(profile, Bot::Expert);
    }
    return profile;
  }();
  return won;
}

TEST(CircuitCode, HoldsTheWholeSetupHoweverItIsTyped) {
  const RunSetup setup{shortSeed(987654321), {2, 4, 8, true, 0b1000100101}};
  const std::string code = codeOf(setup);
  std::string sloppy = code;
  std::ranges::transform(code, sloppy.begin(), [](char letter) {
    return letter == '-' ? ' ' : static_cast<char>(std::tolower(letter));
  });
  for (const std::string& typed :
       {code, sloppy, concat(" ", code, ".\n"), concat("https://example.org/rps/?run=", code, "&from=chat")})
    EXPECT_EQ(setupOf(content(), typed), setup) << typed;
}

TEST(CircuitCode, ASlipIsRefusedRatherThanPlayedAsAnotherRun) {
  const std::string code = codeOf({12345, {1, 4, 2}});
  for (std::size_t at = 0; at < code.size(); ++at) {
    std::string slip = code;
    slip[at] = code[at] == '7' ? '8' : '7';
    EXPECT_EQ(setupOf(content(), slip), std::nullopt) << slip;
  }
  EXPECT_EQ(setupOf(content(), ""), std::nullopt);
}

TEST(CircuitDaily, HasEverythingOpenAndCountsOnlyTheDaysFirstTry) {
  Profile profile;
  const auto tryDay = [&](int day, int today, std::uint64_t id) {
    profile.begin(content(), dailySetup(content(), day), {id, today});
    return profile.run->view().day;
  };
  EXPECT_EQ(tryDay(20000, 20001, 1), std::nullopt) << "yesterday's link";
  EXPECT_EQ(tryDay(20001, 20001, 2), 20001);
  EXPECT_EQ(profile.run->sight().features(), allFeatures());
  EXPECT_EQ(tryDay(20001, 20001, 3), std::nullopt);
  EXPECT_EQ(profile.shelved.at(0).view().map, profile.run->view().map);
  EXPECT_EQ(tryDay(20002, 20002, 4), 20002);
}

TEST(CircuitLore, AWinOpensHeatsAndStancesAndLeavesARecordButNoLargerNumber) {
  const Profile& won = winner();
  EXPECT_EQ(won.stepOf(content()), 4);
  EXPECT_EQ(won.setupOf(content(), 0, 8, 1).terms.heat, 1);
  EXPECT_TRUE(won.lore.has("feat/victory") && won.lore.has("ring/ice"));
  EXPECT_EQ(countIf(won.lore.keys, [](const std::string& key) { return key.starts_with("cleared/"); }), 3);
  EXPECT_EQ(setupOf(content(), won.history.at(0).code), won.run->setup());
  Profile next = won;
  begin(next, 9);
  EXPECT_TRUE(next.run->sight().knows(content().heart));
  EXPECT_EQ(countIf(content().stances, [&](const Stance& stance) { return next.run->sight().knows(stance); }),
            6);
  EXPECT_EQ(next.run->view().holdings, circuit::Run(content(), {9, {0, 4}}).view().holdings);
}

TEST(CircuitLore, TheLastStepWaitsForAWin) {
  Profile profile;
  profile.runsPlayed = 20;
  EXPECT_EQ(profile.stepOf(content()), 3);
  EXPECT_EQ(profile.topHeat(content()), 0);
}

TEST(CircuitLore, IsStoredWholeAndAMergeLosesNoneOfIt) {
  const Profile stored =
      profileKind().decode(sourceOf(profileKind().encode(winner(), "guest").buckets()), "guest");
  EXPECT_TRUE(stored == winner());
  Profile other;
  begin(other, 77, 1);
  finish(other, Bot::Random);
  const Lore own = other.lore;
  other.merge(stored);
  other.merge(stored);
  EXPECT_THAT(other.lore.keys,
              testing::AllOf(testing::IsSupersetOf(own.keys), testing::IsSupersetOf(stored.lore.keys)));
  EXPECT_EQ(other.history.size(), 2);
  EXPECT_EQ(other.heatsBeaten, 1);
}

TEST(CircuitLore, JessieTellsHerStoryInOrderAtRests) {
  Profile profile;
  for (const Lesson& lesson : content().lessons) profile.hear(lesson.id);
  profile.run = runAt(Phase::Rest);
  for (const Lesson& chapter : content().story) {
    ASSERT_EQ(profile.lessonDue(false), &chapter);
    profile.hear(chapter.id);
  }
  EXPECT_EQ(profile.lessonDue(false), nullptr);
}

TEST(CircuitSummary, SaysWhatDealtTheDamageAndWhatEndedIt) {
  const circuit::Run lost = runAt(Phase::Lost);
  const std::string text = runAsMarkdown(English(), lost, "https://example.org/");
  const auto row = [](const Ledger::Shares& shares) {
    const auto [key, amount] = largestOf(shares, 1).at(0);
    return concat("| ---: |\n| ", inEnglish(sourceName(content(), key)), " | ", amount, " |");
  };
  EXPECT_THAT(text, testing::AllOf(HasSubstr("You fell to"), HasSubstr(row(lost.view().ledger.dealt)),
                                   HasSubstr(row(lost.view().ledger.taken)),
                                   HasSubstr(concat("?run=", codeOf(lost.setup())))));
}

}  // namespace
}  // namespace srps::circuit::test
