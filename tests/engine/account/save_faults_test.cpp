#include <gmock/gmock.h>

#include "core/text.h"
#include "support/device.h"
#include "support/words.h"

namespace srps::test {
namespace {

using testing::HasSubstr;

struct Damage {
  const char* name;
  Fault::Kind kind;
  std::optional<std::string> (*done)(const std::string& bytes);
};

using Bytes = std::optional<std::string>;

constexpr std::array damages{
    Damage{"missing", Fault::Kind::Absent, [](const std::string&) { return Bytes(); }},
    Damage{"empty", Fault::Kind::Damaged, [](const std::string&) { return Bytes(""); }},
    Damage{"cut short", Fault::Kind::Damaged,
           [](const std::string& bytes) { return Bytes(bytes.substr(0, bytes.size() / 2)); }},
    Damage{"wrong type", Fault::Kind::Damaged, [](const std::string&) { return Bytes("[1]"); }},
    Damage{"no fields", Fault::Kind::Damaged,
           [](const std::string&) { return Bytes(R"({"schemaVersion":2})"); }},
    Damage{"too deep", Fault::Kind::Damaged,
           [](const std::string&) { return Bytes(std::string(5000, '[')); }},
    Damage{"newer", Fault::Kind::Newer, [](const std::string&) { return Bytes(R"({"schemaVersion":99})"); }},
};

/// Alex has played a match and is at the next bracket. Bo is the chosen character.
Buckets twoCharacters() {
  const Device device;
  device.signUpWithCharacter();
  device.playTo(CareerPhase::MatchResult);
  device.playTo(CareerPhase::Bracket);
  device.careers().create({"Bo", "male_1"}, 2);
  return device.store.values;
}

class SaveFaults : public testing::Test {
 protected:
  Buckets damaged(const std::string& key, const Damage& damage) const {
    Buckets buckets = sound.store.values;
    const Bytes bytes = damage.done(buckets.at(key));
    buckets.erase(key);
    if (bytes) buckets[key] = *bytes;
    return buckets;
  }

  const Career& alex() const { return sound.careers().all()[0].file->career; }

  Device sound{twoCharacters()};
};

TEST_F(SaveFaults, EachBucketOfACareerIsExplainedLeftAloneAndRecoverable) {
  for (const char* bucket : {"identity", "progress", "stats", "trophies", "tournament", "world"}) {
    for (const Damage& damage : damages) {
      SCOPED_TRACE(concat(bucket, " ", damage.name));
      const std::string key = sound.keyOf(bucket);
      const Buckets start = damaged(key, damage);
      Device device(start);
      ASSERT_EQ(device->faults().size(), 1);
      EXPECT_EQ(device->faults()[0].kind, damage.kind);
      EXPECT_THAT(inEnglish(device->faults()[0].detail), HasSubstr(key));
      device.step();
      EXPECT_EQ(device.store.get(key), sourceOf(start)(key));
      device->recover(0);
      device.reload();
      EXPECT_TRUE(device->faults().empty());
      EXPECT_TRUE(device.careers().all()[0].file->career == alex());
    }
  }
}

TEST_F(SaveFaults, EachBucketOfTheDeviceIsLeftAloneAndCostsNoCareer) {
  for (const std::string key : {"srps_meta", "srps_acct_ann", "srps_session"}) {
    for (const Damage& damage : damages) {
      SCOPED_TRACE(concat(key, " ", damage.name));
      const Buckets start = damaged(key, damage);
      Device device(start);
      const bool isSignedOut = key == "srps_session" && damage.kind == Fault::Kind::Absent;
      ASSERT_EQ(device->faults().size(), isSignedOut ? 0 : 1);
      if (!isSignedOut) {
        EXPECT_EQ(device->faults()[0].kind, damage.kind);
        device->setSettings({.scanlines = true});
        device->signIn("ann", "aa");
        EXPECT_EQ(device.store.get(key), sourceOf(start)(key));
        device->recover(0);
      }
      ASSERT_EQ(device->signIn("ann", "aa"), std::nullopt);
      EXPECT_TRUE(device.careers().all()[0].file->career == alex());
    }
  }
}

TEST_F(SaveFaults, AnUnknownIdIsNamed) {
  for (const auto& [bucket, known] : std::map<std::string, std::string>{{"identity", "female_9"},
                                                                        {"progress", "MIND.1"},
                                                                        {"stats", "npc_0"},
                                                                        {"trophies", R"("beat":")"},
                                                                        {"tournament", "npc_0"}}) {
    Buckets buckets = sound.store.values;
    std::string& json = buckets[sound.keyOf(bucket)];
    ASSERT_THAT(json, HasSubstr(known));
    json.insert(json.find(known) + known.size(), "zzz");
    const Device device(buckets);
    ASSERT_EQ(device->faults().size(), 1) << bucket;
    EXPECT_THAT(inEnglish(device->faults()[0].detail), HasSubstr("zzz"));
  }
}

TEST_F(SaveFaults, WhatIsSetAsideStaysInTheRawExport) {
  Buckets buckets = sound.store.values;
  buckets[sound.keyOf("world")] = "precious bytes";
  Device device(buckets);
  device->recover(0);
  EXPECT_THAT(exportEverything(*device), HasSubstr("precious bytes"));
}

TEST_F(SaveFaults, ACareerWithNoGoodCopyCanBeSetAsideToFreeItsPlace) {
  Buckets buckets = sound.buckets();
  buckets[sound.keyOf("world")] = "precious bytes";
  Device device(buckets);
  EXPECT_FALSE(device->faults()[0].hasGoodCopy);
  device->recover(0);
  EXPECT_TRUE(device->faults().empty());
  EXPECT_EQ(device.careers().all().size(), 1);
  EXPECT_THAT(exportEverything(*device), HasSubstr("precious bytes"));
}

TEST_F(SaveFaults, BucketsFromDifferentMomentsAreRefused) {
  const std::string stale = sound.store.values[sound.keyOf("tournament")];
  sound.careers().choose(0);
  sound.playTo(CareerPhase::Match);
  sound.store.values[sound.keyOf("tournament")] = stale;
  sound.reload();
  EXPECT_THAT(inEnglish(sound->faults().at(0).detail), HasSubstr("the match does not fit the phase"));
}

}  // namespace
}  // namespace srps::test
