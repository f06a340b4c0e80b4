#include <gmock/gmock.h>

#include "json/codecs.h"
#include "support/device.h"
#include "support/words.h"

namespace srps::test {
namespace {

/// The save of a mode that nothing else knows.
struct HighScore {
  int best = 0;

  void merge(const HighScore& other) { best = std::max(best, other.best); }
  bool operator==(const HighScore&) const = default;
};

void describeScore(Archive& archive, HighScore& score) { archive.field("best", score.best, codec::count); }

class NewKindOfSave : public testing::Test {
 protected:
  void SetUp() override {
    device->createAccount("ann_1", hashed("aa"));
    PlayerSave<HighScore>(*device, kind).change([](HighScore& score) { score.best = 7; });
    device.reload();
  }

  const PlayerSaveKind<HighScore> kind{"toy", msg("Your toy score"), 1, describeScore};
  Device device;
};

TEST_F(NewKindOfSave, FollowsWhoeverIsSignedIn) {
  const PlayerSave<HighScore> score(*device, kind);
  EXPECT_EQ(score.get().best, 7);
  device->signOut();
  EXPECT_EQ(score.get().best, 0);
}

TEST_F(NewKindOfSave, IsGuardedAndRecovered) {
  device.store.values.at("srps_toy_of_ann_1") = R"({"schemaVersion":2})";
  PlayerSave<HighScore> score(*device, kind);
  EXPECT_THAT(inEnglish(device->faults().at(0).message),
              testing::StartsWith("Your toy score was saved by a newer version"));
  score.change([](HighScore& value) { value.best = 1; });
  EXPECT_EQ(device.store.values.at("srps_toy_of_ann_1"), R"({"schemaVersion":2})");
  device->recover(0);
  EXPECT_EQ(score.get().best, 7);
}

TEST_F(NewKindOfSave, TravelsWithItsAccountAndIsMerged) {
  const PlayerSave<HighScore> score(*device, kind);
  for (const int bestThere : {3, 9}) {
    for (const std::string& text : {exportAccount(*device), exportEverything(*device)}) {
      const Device other;
      PlayerSave<HighScore> there(*other, kind);
      other->createAccount("ann_1", hashed("aa"));
      there.change([&](HighScore& value) { value.best = bestThere; });
      const SaveFile file = readSaveFile(other->kinds(), "file", text);
      carryOut(*other, planImport(*other, file));
      EXPECT_EQ(there.get().best, std::max(bestThere, 7));
    }
  }
}

}  // namespace
}  // namespace srps::test
