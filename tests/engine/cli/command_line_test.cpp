#include "cli/command_line.h"

#include <sstream>

#include <gmock/gmock.h>

#include "core/random_stream.h"
#include "core/text.h"
#include "support/untrusted.h"

namespace srps {
namespace {

using testing::HasSubstr;

struct Output {
  int code;
  std::string out;
  std::string errors;
};

Output srps(std::string_view command, const std::string& input = "") {
  std::istringstream in(input);
  std::ostringstream out;
  std::ostringstream errors;
  const std::vector<std::string_view> words = split(command, ' ');
  const int code = runCommandLine({words.begin(), words.end()}, in, out, errors);
  return {code, out.str(), errors.str()};
}

std::string withoutSeconds(const Output& output) {
  return output.out.substr(0, output.out.find("\"seconds\""));
}

TEST(Sim, PrintsEveryKeyAndRepeatsForASeed) {
  const Output first = srps("sim --careers 3 --bot random --seed 7 --json");
  EXPECT_EQ(first.code, 0);
  for (const char* key : {"careers", "matches", "matchWinRate", "hallOfFameRate", "worldTitlesPerCareer",
                          "meanLevel4Nodes", "checksum", "seconds"}) {
    EXPECT_THAT(first.out, HasSubstr(concat("\"", key, "\": ")));
  }
  EXPECT_EQ(withoutSeconds(first), withoutSeconds(srps("sim --careers 3 --seed 7 --json")));
  EXPECT_NE(withoutSeconds(first), withoutSeconds(srps("sim --careers 3 --seed 8 --json")));
  EXPECT_THAT(srps("sim --careers 3").out, testing::ContainsRegex("Careers +3\n"));
}

TEST(Sim, PrintsTheSameOnAnyNumberOfThreadsAndShowsProgressOnlyOnATerminal) {
  const Output one = srps("sim --careers 3 --bot expert --difficulty hard --threads 1 --json");
  EXPECT_EQ(withoutSeconds(one),
            withoutSeconds(srps("sim --careers 3 --bot expert --difficulty hard --threads 4 --json")));
  EXPECT_EQ(one.errors, "");

  std::istringstream in;
  std::ostringstream out;
  std::ostringstream terminal;
  runCommandLine({"sim", "--careers", "2"}, in, out, terminal, true);
  EXPECT_EQ(terminal.str(), "\r1 of 2 careers (50%)\r2 of 2 careers (100%)\r\033[K");
}

TEST(Circuit, PrintsEveryKeyAndTheSameOnAnyNumberOfThreads) {
  const Output one =
      srps("circuit --runs 6 --bot greedy --school mystic --heat 0 --seed 7 --threads 1 --json");
  for (const char* key : {"runs", "winRate", "meanRounds", "checksum", "seconds"})
    EXPECT_THAT(one.out, HasSubstr(concat("\"", key, "\": ")));
  EXPECT_EQ(one.errors, "");
  EXPECT_EQ(
      withoutSeconds(one),
      withoutSeconds(srps("circuit --runs 6 --bot greedy --school MYSTIC --seed 7 --threads 4 --json")));
  EXPECT_NE(withoutSeconds(one),
            withoutSeconds(srps("circuit --runs 6 --bot greedy --school MIND --seed 7 --json")));
  EXPECT_EQ(srps("circuit --school MATHS").errors,
            "srps: --school: \"MATHS\" is not one of MIND, MYSTIC, FORTUNE\n");

  std::istringstream in;
  std::ostringstream out;
  std::ostringstream terminal;
  runCommandLine({"circuit", "--runs", "2"}, in, out, terminal, true);
  EXPECT_EQ(terminal.str(), "\r1 of 2 runs (50%)\r2 of 2 runs (100%)\r\033[K");
}

TEST(Check, ListsWhatAPackChangesInTheCircuitOrItsMistake) {
  EXPECT_THAT(srps("check -", test::sourceFile("docs/example-circuit-pack.json")).out,
              HasSubstr("Ring Circuit: New: Teapot."));
  EXPECT_THAT(srps("check - --json",
                   R"({"srps": "rule-pack", "name": "X", "circuit": {"foes": [{"id": "wisp", "life": 0}]}})")
                  .out,
              HasSubstr("circuit.foes[0].life"));
}

TEST(Check, ReadsACircuitSave) {
  EXPECT_THAT(srps("check -", test::sourceFile("tests/fixtures/saves/circuit-1.json")).out,
              HasSubstr("Ring Circuit: 4 finished, 1 under way"));
}

/// The share of 20,000 first rounds that side a wins.
double firstRoundsWon(const std::string& sides) {
  const std::string out = srps("duel - --json", concat(R"({"seed": 1, "matches": 20000, )", sides, "}")).out;
  return std::stod(out.substr(out.find("\"a\":", out.find("firstRound")) + 4)) / 20'000;
}

TEST(Duel, MatchesArithmetic) {
  const std::string gambler = R"("a": {"skills": ["FORTUNE.1.1"], "use": ["FORTUNE.1.1"]})";
  EXPECT_NEAR(firstRoundsWon(gambler + R"(, "b": {"skills": ["MIND.1.2.2"]})"), 0.375, 0.012);
  EXPECT_NEAR(firstRoundsWon(gambler + R"(, "b": {"skills": ["MIND.1.2.2.1"], "use": ["MIND.1.2.2.1"]})"),
              0.0375, 0.005);
  EXPECT_NEAR(firstRoundsWon(R"("a": {"powerups": ["espresso_shot"], "use": ["espresso_shot"]}, "b": {})"),
              2.0 / 3, 0.012);
  EXPECT_NEAR(firstRoundsWon(R"("a": {"skills": ["MYSTIC.1.1"]}, "b": {"skills": ["FORTUNE.1.2.2"]})"),
              1.15 / 3, 0.012);
}

TEST(Duel, PlaysTheRostersRivals) {
  EXPECT_THAT(srps("duel -", R"({"matches": 50, "a": {"npc": "npc_001"}, "b": {"npc": "npc_099"}})").out,
              HasSubstr("Matches won"));
}

TEST(Duel, ReadsAFileAsLenientlyAsAPack) {
  const Output lenient = srps("duel - --json", R"(// mine
      {"matches": 200.0, "a": {"strategy": "MIRROR", "skills": ["fortune.1.1",], "powerups": ["Espresso_Shot"],
                               "use": ["Fortune.1.1"]}, /* the best */ "b": {"npc": "NPC_099"},})");
  const Output strict = srps("duel - --json", R"(
      {"matches": 200, "a": {"strategy": "mirror", "skills": ["FORTUNE.1.1"], "powerups": ["espresso_shot"],
                             "use": ["FORTUNE.1.1"]}, "b": {"npc": "npc_099"}})");
  EXPECT_EQ(lenient.code, 0) << lenient.errors;
  EXPECT_EQ(withoutSeconds(lenient), withoutSeconds(strict));
}

TEST(Predict, GivesNoIntervalForASingleGame) {
  EXPECT_EQ(srps("predict --strategy puristRock --score", "SSSR RRRR").out,
            "Wins minus losses for 100 rounds\nGames            1\nWhole games      +75.0\nFirst 10 rounds  "
            "+75.0\n");
  EXPECT_THAT(srps("predict --strategy puristRock --score --json", "SSSR RRRR").out,
              HasSubstr("\"score\": 75.0,\n    \"margin\": null"));
}

TEST(Predict, AnswersEachLineAfreshAndNeverBreaksARunOfTies) {
  EXPECT_EQ(srps("predict --strategy cycler", "RPSS PPRS\nRR SS\n").out, "RPSR\nRP\n");
  const std::string rocks(30, 'R');
  EXPECT_EQ(srps("predict --strategy puristRock", rocks + " " + rocks).out, rocks + "\n");
}

TEST(Predict, ScoresWholeGamesAndTheirFirstTenRounds) {
  const std::string game =
      concat(std::string(10, 'S'), std::string(30, 'R'), " ", std::string(40, 'R'), "\n");
  const std::string out = srps("predict --strategy puristRock --score", game + "\n" + game).out;
  EXPECT_THAT(out, HasSubstr("Whole games      +25.0 (+25.0 to +25.0)"));
  EXPECT_THAT(out, HasSubstr("First 10 rounds  +100.0"));
  EXPECT_THAT(srps("predict --strategy oracle --score --json", game).out, HasSubstr("\"first10Rounds\""));
}

TEST(Predict, TheOracleLearnsFromTheRecordedOpponent) {
  // The person copies what the opponent last threw, which only the recording shows.
  RandomStream dice(1);
  std::string opponent;
  for (int round = 0; round < 60; ++round) opponent += letterOf(dice.anyThrow());
  const std::string out =
      srps("predict --strategy oracle", concat("R", opponent.substr(0, 59), " ", opponent)).out;
  for (int round = 30; round < 60; ++round)
    EXPECT_EQ(throwFromLetter(out[round]), counterTo(*throwFromLetter(opponent[round - 1])));
}

TEST(Predict, ReadsWhatEditorsMakeOfAFile) {
  EXPECT_EQ(srps("predict --strategy cycler", "\xEF\xBB\xBFrp\tPP \r\n\r\nR S").out, "RP\n\nR\n");
}

TEST(CommandLine, BadInputExitsTwoWithOneLineThatNamesTheCause) {
  const std::vector<std::array<std::string, 3>> cases{
      {"", "", "name a command"},
      {"dance", "", "dance"},
      {"sim --careers 0", "", "--careers: \"0\" is not a whole number from 1"},
      {"sim --seed -1", "", "--seed: \"-1\""},
      {"sim --bot clever", "", "--bot: \"clever\" is not one of random"},
      {"sim --threads 0", "", "--threads: \"0\" is not a whole number from 1"},
      {"predict --strategy oracle --score", "\n", "no games to score"},
      {"sim --trees MIND,MIND", "", "two different ones"},
      {"duel /no/such/file", "", "is not a file that can be read"},
      {"duel -", R"({"matches": 1, "a": {"skills": ["MIND.9"]}, "b": {}})",
       R"(input.a.skills[0]: "MIND.9" is not known. The nearest is "MIND.1")"},
      {"duel -", R"({"matches": 1, "a": {"skill": []}, "b": {}})",
       R"(input.a: has the unknown key "skill". The nearest is "skills")"},
      {"duel -", R"({"matches": 1, "a": {"npc": "npc_001", "use": []}, "b": {}})",
       "input.a: names an npc, so it can have no other key"},
      {"duel -", R"({"matches": 1, "b": {}})", R"(input: lacks "a")"},
      {"duel -", R"({"matches": 1, "sead": 2, "a": {}, "b": {}})", R"(The nearest is "seed")"},
      {"duel -", R"({"matches": 1, "a": {}, "b": {"powerups": ["the_jessie_special"]}})",
       "only side a can hold it"},
      {"predict", "", "--strategy is required"},
      {"predict --strategy mimic", "RR PP\nRXP RRR", "line 2, throw 2: 'X' is not R, P or S"},
      {"predict --strategy mimic", "RRR", "line 1: expected a person's throws, a space"},
      {"predict --strategy mimic", "RRR PP", "the person has 3 throws and the opponent has 2"},
  };
  for (const auto& [command, input, cause] : cases) {
    const Output output = srps(command, input);
    EXPECT_EQ(output.code, 2) << command;
    EXPECT_THAT(output.errors, HasSubstr(cause));
    EXPECT_EQ(output.errors.find('\n'), output.errors.size() - 1);
  }
}

TEST(CommandLine, TakesNamesInAnyLetterCase) {
  const Output anyCase = srps("SIM --careers 2 --trees mind,Mystic --bot CASUAL --difficulty Hard --json");
  EXPECT_EQ(anyCase.code, 0) << anyCase.errors;
  EXPECT_EQ(
      withoutSeconds(anyCase),
      withoutSeconds(srps("sim --careers 2 --trees MIND,MYSTIC --bot casual --difficulty hard --json")));
  EXPECT_EQ(srps("predict --strategy puristrock", "SS PP").out, "RR\n");
}

TEST(CommandLine, ExitsOneWhenItsOutputCannotBeWritten) {
  // As a full disk does, it takes what it is given and fails only when flushed.
  struct FullDisk : std::stringbuf {
   protected:
    int sync() override { return -1; }
  };
  for (const std::vector<std::string>& command : std::vector<std::vector<std::string>>{
           {"sim", "--careers", "1"}, {"predict", "--strategy", "mimic"}, {"--help"}}) {
    std::istringstream in("RP SS");
    FullDisk disk;
    std::ostream out(&disk);
    std::ostringstream errors;
    EXPECT_EQ(runCommandLine(command, in, out, errors), 1) << command[0];
    EXPECT_EQ(errors.str(), "srps: the output could not be written\n");
  }
}

TEST(CommandLine, EveryCommandHasHelp) {
  for (const char* command : {"--help", "sim --help", "duel --help", "predict --help"}) {
    const Output output = srps(command);
    EXPECT_EQ(output.code, 0);
    EXPECT_THAT(output.out, HasSubstr("--help"));
  }
}

TEST(CheckCommand, DescribesASoundSaveOrPack) {
  const Output save = srps("check - --json", test::sourceFile("tests/fixtures/saves/2-finished.json"));
  EXPECT_EQ(save.code, 0);
  EXPECT_THAT(save.out, testing::AllOf(HasSubstr(R"("kind": "save")"), HasSubstr(R"("valid": true)"),
                                       HasSubstr(R"("problems": [])")));
  EXPECT_THAT(srps("check -", test::sourceFile("docs/example-pack.json")).out,
              HasSubstr("A valid rule-pack\n  match.winsNeeded: 3 → 2"));
}

TEST(CheckCommand, SaysWhichDifficultiesAPackSuitsAndWhyNotTheOthers) {
  const std::string dear =
      R"({"srps": "rule-pack", "name": "buckets", "tuning": {"skillCosts": [20, 30, 40, 50]}})";
  const Output json = srps("check - --json", dear);
  EXPECT_EQ(json.code, 0);
  EXPECT_THAT(json.out, testing::AllOf(HasSubstr(R"("valid": true)"), HasSubstr(R"("problems": [])"),
                                       HasSubstr("\"difficulties\": [\n    \"easy\"\n  ]"),
                                       HasSubstr(R"("hard": "input.tuning: needs startingPoints)")));
  EXPECT_THAT(srps("check -", dear).out,
              HasSubstr("Suits easy\nDoes not suit normal: input.tuning: needs startingPoints"));
  EXPECT_THAT(srps("check - --json", test::sourceFile("docs/example-pack.json")).out,
              HasSubstr(R"("unsuited": {})"));
}

TEST(CheckCommand, NamesTheProblemAndExitsWithTwo) {
  const Output pack = srps("check - --json", R"({"srps": "rule-pack", "name": "x", "npc": []})");
  EXPECT_EQ(pack.code, 2);
  EXPECT_THAT(pack.out, testing::AllOf(HasSubstr(R"("kind": "rule-pack")"), HasSubstr(R"("valid": false)")));
  EXPECT_THAT(pack.errors, HasSubstr(R"(input: has the unknown key "npc". The nearest is "npcs")"));
}

std::string asUtf16(std::u16string_view text, bool isBigEndian) {
  std::string bytes;
  for (const char16_t unit : text) {
    const std::string pair{static_cast<char>(unit / 256), static_cast<char>(unit % 256)};
    bytes += isBigEndian ? pair : std::string(pair.rbegin(), pair.rend());
  }
  return bytes;
}

TEST(Check, ReadsUtf8AndMarkedUtf16AndNamesAnyOtherEncoding) {
  const std::string start = R"({"srps": "rule-pack", "name": "x", "npcs": [{"id": "npc_001", "name": "Zo)";
  const std::u16string wide = std::u16string(start.begin(), start.end()) + u"ë 👍\"}]}";
  for (const std::string& bytes : {start + "ë 👍\"}]}", "\xEF\xBB\xBF" + start + "ë 👍\"}]}",
                                   asUtf16(u"\uFEFF" + wide, false), asUtf16(u"\uFEFF" + wide, true)})
    EXPECT_THAT(srps("check -", bytes).out, testing::HasSubstr("Zoë 👍"));
  EXPECT_THAT(srps("check -", start + "\xEF\xBF\xBD\"}]}").out, testing::HasSubstr("A valid rule-pack"));
  for (const std::string& bytes : {start + "\xEB\"}]}", asUtf16(wide, false), std::string("\x89PNG")})
    EXPECT_THAT(srps("check -", bytes).errors, testing::HasSubstr("is not UTF-8 or UTF-16 text"));
}

}  // namespace
}  // namespace srps
