#include "account/bindings.h"

#include <gmock/gmock.h>

#include "core/random_stream.h"
#include "core/text.h"
#include "support/device.h"
#include "support/words.h"

namespace srps::test::bindings_test {
namespace {

using enum InputAction;
using enum InputDevice;
using testing::HasSubstr;
using testing::Not;

std::string written(Bindings bindings) {
  return Archive::write([&](Archive& archive) { Bindings::describe(archive, bindings); });
}

/// A device whose settings have the music at 1, and that JSON for their bindings.
Buckets storedWith(std::string_view bindings) {
  Meta meta;
  meta.settings.musicVolume = 1;
  std::string json = encodeBucket(meta);
  replaceAll(json, "\"introSeen\"", concat("\"bindings\":", bindings, ",\"introSeen\""));
  return {{keys::meta, json}};
}

TEST(Bindings, AKeyIsTheFirstPlayersAndEachPadItsOwnPlayers) {
  const Bindings bindings;
  EXPECT_EQ(bindings.actionOf(Keyboard, "r"), (PlayerAction{Rock, 0}));
  EXPECT_EQ(bindings.actionOf(Keyboard, "2"), (PlayerAction{Paper, 0}));
  EXPECT_EQ(bindings.actionOf(Pad, "2", 0), (PlayerAction{Rock, 0}));
  EXPECT_EQ(bindings.actionOf(Pad, "2", 1), (PlayerAction{Rock, 1}));
  EXPECT_FALSE(bindings.actionOf(Keyboard, "q"));
  EXPECT_FALSE(bindings.actionOf(Keyboard, ""));
}

TEST(Bindings, TheDefaultsGiveEveryActionAKeyOfItsOwn) {
  const Bindings bindings;
  for (const InputAction action : every<InputAction>())
    EXPECT_EQ(bindings.actionOf(Keyboard, bindings.firstButton(Keyboard, action)), PlayerAction{action});
}

TEST(Bindings, ANewKeyReplacesTheOldOne) {
  Bindings bindings;
  ASSERT_FALSE(bindings.bind({Keyboard, Rock, 0}, "ж"));
  EXPECT_EQ(bindings.actionOf(Keyboard, "ж"), PlayerAction{Rock});
  EXPECT_FALSE(bindings.actionOf(Keyboard, "r"));
}

TEST(Bindings, TheHintMovesOnWhenTheFirstKeyIsCleared) {
  Bindings bindings;
  ASSERT_FALSE(bindings.bind({Keyboard, Rock, 0}, ""));
  EXPECT_EQ(bindings.firstButton(Keyboard, Rock), "1");
}

TEST(Bindings, AButtonThatIsInUseIsSwapped) {
  Bindings bindings;
  ASSERT_FALSE(bindings.bind({Pad, Confirm, 0}, "1"));
  EXPECT_EQ(bindings.actionOf(Pad, "1"), PlayerAction{Confirm});
  EXPECT_EQ(bindings.actionOf(Pad, "0"), PlayerAction{Back});
}

TEST(Bindings, WhatWouldLockThePlayerOutIsRefusedAndChangesNothing) {
  Bindings bindings;
  EXPECT_THAT(inEnglish(reasonOf(bindings.bind({Keyboard, Back, 0}, "q"))), HasSubstr("fixed"));
  EXPECT_THAT(inEnglish(reasonOf(bindings.bind({Keyboard, Rock, 0}, "enter"))), HasSubstr("fixed"));
  EXPECT_THAT(inEnglish(reasonOf(bindings.bind({Pad, Rock, 0}, "stick-up"))), HasSubstr("fixed"));
  EXPECT_THAT(inEnglish(reasonOf(bindings.bind({Pad, Confirm, 0}, ""))), HasSubstr("must each keep"));
  EXPECT_THAT(inEnglish(reasonOf(bindings.bind({Pad, Taunt, 0}, "0"))), HasSubstr("must each keep"));
  EXPECT_THAT(inEnglish(reasonOf(bindings.bind({Pad, Confirm, 0}, "16"))), HasSubstr("cannot use"));
  EXPECT_THAT(inEnglish(reasonOf(bindings.bind({Keyboard, Rock, 0}, "tab"))), HasSubstr("cannot use"));
  EXPECT_EQ(bindings, Bindings());
}

TEST(Bindings, NoRunOfChangesLocksThePlayerOutOrFailsToLoad) {
  const std::array<std::string, 12> buttons{"",  "0",     "1",      "2",     "9",       "12",
                                            "r", "space", "escape", "enter", "arrowup", "stick-up"};
  RandomStream random(1);
  const auto below = [&](std::size_t count) { return random.below(static_cast<int>(count)); };
  Device device;
  DeviceSettings settings;
  for (int change = 0; change < 300; ++change) {
    const BindingSlot slot{static_cast<InputDevice>(below(2)), static_cast<InputAction>(below(8)), below(2)};
    if (settings.bindings.bind(slot, buttons.at(static_cast<std::size_t>(below(buttons.size()))))) continue;
    for (const InputDevice each : every<InputDevice>()) {
      for (const InputAction action : {Up, Down, Left, Right, Confirm, Back})
        ASSERT_EQ(settings.bindings.actionOf(each, settings.bindings.firstButton(each, action)),
                  PlayerAction{action});
    }
    device->setSettings(settings);
    device.reload();
    ASSERT_EQ(device->settings().bindings, settings.bindings);
  }
  EXPECT_NE(settings.bindings, Bindings());
}

TEST(Bindings, OnlyChangesAreSaved) {
  EXPECT_THAT(encodeBucket(Meta()), Not(HasSubstr("bindings")));
  Bindings bindings;
  ASSERT_FALSE(bindings.bind({Keyboard, Rock, 0}, "q"));
  EXPECT_EQ(written(bindings), R"({"keyboard":{"rock":["q","1"]}})");
}

TEST(Bindings, AResetLeavesTheOtherDeviceAlone) {
  Bindings bindings;
  ASSERT_FALSE(bindings.bind({Keyboard, Rock, 0}, "q"));
  ASSERT_FALSE(bindings.bind({Pad, Taunt, 0}, "4"));
  bindings.reset(Keyboard);
  EXPECT_EQ(written(bindings), R"({"pad":{"taunt":["4",""]}})");
}

TEST(Bindings, DamagedOnesFallBackToTheDefaultsAndTheOtherSettingsStay) {
  for (const char* json : {"null", "7", "[]", R"({"keyboard":"r"})", R"({"keyboard":{"rock":["q"]}})",
                           R"({"keyboard":{"rock":[1,2]}})", R"({"keyboard":{"rock":["p","1"]}})",
                           R"({"keyboard":{"rock":["f5",""]}})", R"({"keyboard":{"back":["q",""]}})",
                           R"({"pad":{"confirm":["",""]}})", R"({"pad":{"confirm":["00",""]}})"}) {
    const Device device(storedWith(json));
    EXPECT_EQ(device->settings().bindings, Bindings()) << json;
    EXPECT_EQ(device->settings().musicVolume, 1) << json;
    EXPECT_TRUE(device->faults().empty()) << json;
  }
}

TEST(Bindings, SoundOnesOutlastDamageToTheOtherDeviceAndActionsThatAreUnknown) {
  const Device device(storedWith(R"({"keyboard":7,"pad":{"taunt":["4",""],"dance":["8",""]}})"));
  EXPECT_EQ(written(device->settings().bindings), R"({"pad":{"taunt":["4",""]}})");
}

}  // namespace
}  // namespace srps::test::bindings_test
