#include "cli/command_line.h"

#include <sstream>

#include <gmock/gmock.h>

#include "core/text.h"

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
                          "checksum", "seconds"}) {
    EXPECT_THAT(first.out, HasSubstr(concat("\"", key, "\": ")));
  }
  EXPECT_EQ(withoutSeconds(first), withoutSeconds(srps("sim --careers 3 --seed 7 --json")));
  EXPECT_NE(withoutSeconds(first), withoutSeconds(srps("sim --careers 3 --seed 8 --json")));
  EXPECT_THAT(srps("sim --careers 3").out, HasSubstr("Careers                 3\n"));
}

TEST(Predict, AnswersEachLineAfreshAndNeverBreaksARunOfTies) {
  EXPECT_EQ(srps("predict --strategy cycler", "RPSS PPRS\nRR SS\n").out, "RPSR\nRP\n");
  const std::string rocks(30, 'R');
  EXPECT_EQ(srps("predict --strategy puristRock", rocks + " " + rocks).out, rocks + "\n");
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

TEST(CommandLine, EveryCommandHasHelp) {
  for (const char* command : {"--help", "sim --help", "predict --help"}) {
    const Output output = srps(command);
    EXPECT_EQ(output.code, 0);
    EXPECT_THAT(output.out, HasSubstr("--help"));
  }
}

}  // namespace
}  // namespace srps
