#include <gmock/gmock.h>

#include "json/codecs.h"
#include "support/words.h"

namespace srps {
namespace {

std::string errorReading(const std::string& json) {
  int value = 0;
  try {
    Archive::read("file", json, [&](Archive& archive) { archive.field("n", value, codec::Between{0, 9}); });
  } catch (const DataError& error) {
    return inEnglish(error.message());
  }
  return "";
}

TEST(Archive, RefusesANumberThatWouldOnlyLookRightAfterConversion) {
  EXPECT_EQ(errorReading(R"({"n": 1})"), "");
  EXPECT_EQ(errorReading(R"({"n": 4294967297})"), "file.n: 4294967297 is not between 0 and 9");
  EXPECT_EQ(errorReading(R"({"n": 1.9})"), "file.n: should be a whole number");
  EXPECT_EQ(errorReading(R"({"n": "1"})"), "file.n: should be a whole number");
  EXPECT_EQ(errorReading(R"({"n": 1e999})"), "file: holds a number that is too large");
}

TEST(Archive, AWholeNumberMayBeWrittenWithAPointOrAnExponent) {
  for (const char* three : {"3.0", "3e0", "0.3E1"}) {
    int value = 0;
    Archive::read("file", three, [&](Archive& archive) { archive.integer(value, 0, 9); });
    EXPECT_EQ(value, 3) << three;
  }
  EXPECT_EQ(errorReading(R"({"n": 1e30})"), "file.n: 1e+30 is not between 0 and 9");
}

TEST(Archive, NamesWhatIsWrongWithTheDocument) {
  EXPECT_EQ(errorReading("{}"), "file: lacks \"n\"");
  EXPECT_EQ(errorReading("[]"), "file: should be an object");
  EXPECT_THAT(errorReading(R"({"n": )"), testing::StartsWith("file: is not valid JSON"));
}

TEST(Archive, ChecksSizeAndDepthBeforeParsing) {
  EXPECT_EQ(errorReading(std::string(5000, '[')), "file: is nested more than 32 levels deep");
  EXPECT_EQ(errorReading(std::string(Archive::maxBytes + 1, ' ')), "file: is larger than 32 MB");
  EXPECT_EQ(errorReading(R"({"n": 1, "text": "\")" + std::string(100, '[') + R"("})"), "");
}

TEST(Archive, OneObjectMayHaveThousandsOfKeysButNotSeveral) {
  std::string object = "{";
  for (int key = 0; key < 5000; ++key) object += concat('"', key, "\":0,");
  object.back() = '}';
  EXPECT_EQ(errorReading(concat(R"({"n": 1, "a":)", object, "}")), "");
  EXPECT_EQ(errorReading(concat(R"({"n": 1, "a":)", object, R"(, "b":)", object, "}")),
            "file: has more than 8192 keys in its largest objects");
}

}  // namespace
}  // namespace srps
