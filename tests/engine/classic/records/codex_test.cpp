#include "classic/records/codex.h"

#include <gmock/gmock.h>

#include "classic/records/chronicle.h"
#include "support/careers.h"
#include "support/logs.h"
#include "support/words.h"

namespace srps::test {
namespace {

std::string relation(const Codex& codex, const Topic& from, const Topic& to) {
  std::string relations;
  for (const CodexLink& link : codex.entry(from).links) {
    if (link.topic == to) relations += (relations.empty() ? "" : ", ") + inEnglish(link.relation);
  }
  return relations;
}

TEST(Codex, HasAFilledInEntryForEverything) {
  const Codex codex(content(), std::nullopt);
  EXPECT_EQ(codex.topicsIn(CodexSection::Skills).size(), content().skillCount);
  EXPECT_EQ(codex.topicsIn(CodexSection::Items).size(), sizeOf(content().effects) - content().skillCount);
  EXPECT_EQ(codex.topicsIn(CodexSection::Styles).size(), countOf<Strategy>);
  for (const CodexSection section : every<CodexSection>()) {
    EXPECT_FALSE(codex.topicsIn(section).empty());
    for (const Topic& topic : codex.topicsIn(section))
      EXPECT_THAT(allInEnglish(codex.entry(topic).paragraphs), testing::Each(testing::MatchesRegex("[^{}]+")))
          << codex.idOf(topic);
  }
}

TEST(Codex, LinksRunBothWays) {
  const Codex codex(content(), std::nullopt);
  const EffectId gamble = effectNamed("FORTUNE.1.1");
  EXPECT_EQ(relation(codex, gamble, effectNamed("MIND.1.2.2")), "Stopped by");
  EXPECT_EQ(relation(codex, effectNamed("MIND.1.2.2"), gamble), "Can stop");
  EXPECT_EQ(relation(codex, gamble, effectNamed("FORTUNE.1")), "Needs");
  EXPECT_EQ(relation(codex, Strategy::Mimic, effectNamed("MIND.1.2")), "Confused by");
  EXPECT_EQ(relation(codex, effectNamed("MIND.1.2"), Strategy::Mimic), "See also");
}

TEST(Codex, SaysOnlyWhatTheRulesDo) {
  const Codex codex(content(), std::nullopt);
  const auto between = [&](std::string_view from, std::string_view to) {
    return relation(codex, effectNamed(from), effectNamed(to));
  };
  EXPECT_EQ(between("MYSTIC.1.2", "MYSTIC.1.2.1"), "Leads to");
  EXPECT_EQ(between("MYSTIC.1.2", "MYSTIC.1.2.1.1"), "");
  EXPECT_EQ(between("MIND.1.1.2", "MIND.1.1.1"), "");
  EXPECT_EQ(between("MIND.1.1.2", "MIND.1.1"), "Needs, Improves");
  EXPECT_EQ(between("MYSTIC.1.2.1", "MYSTIC.1.2.1.1"), "Can stop, Leads to, Stopped by");
  for (const char* reader : {"MIND.1.1", "MIND.1.2.1.1", "FORTUNE.1.1.2.1", "jessie_did_her_homework"})
    EXPECT_THAT(relation(codex, Strategy::Mirror, effectNamed(reader)), testing::HasSubstr("Read by"))
        << reader;
  EXPECT_EQ(relation(codex, Strategy::Oracle, effectNamed("MIND.1.2.1")), "Confused by");
  EXPECT_EQ(relation(codex, Strategy::Oracle, effectNamed("MIND.1.2")), "");
}

TEST(Codex, NothingListsOrLinksToTheHiddenTree) {
  const Codex codex(content(), Tree::Mind);
  const auto isHidden = [](const Topic& topic) {
    const auto* id = std::get_if<EffectId>(&topic);
    return id != nullptr && content()[*id].id.starts_with("MIND.");
  };
  for (const CodexSection section : every<CodexSection>()) {
    for (const Topic& topic : codex.topicsIn(section)) {
      EXPECT_FALSE(isHidden(topic));
      EXPECT_FALSE(std::ranges::any_of(codex.entry(topic).links, isHidden, &CodexLink::topic));
    }
  }
}

TEST(Codex, TheThirdTreeOpensWhenARivalIsSeenToUseIt) {
  Career career = RiggedCareer().state;
  const Chronicle chronicle(content(), career);
  career.identity.trees = {Tree::Mind, Tree::Mystic};
  const EffectUsed gamble{rivalSeat, effectNamed("FORTUNE.1.1")};
  career.stats.matches = {matchOf({}, "PR", {{gamble, only(rivalSeat)}})};
  EXPECT_EQ(chronicle.hiddenTree(), Tree::Fortune);
  career.stats.matches = {matchOf({}, "PR", {{gamble}})};
  EXPECT_EQ(chronicle.hiddenTree(), std::nullopt);
}

}  // namespace
}  // namespace srps::test
