#include "effect_test.h"

#include <set>

#include "core/text.h"

namespace srps::test {
namespace {

std::set<std::pair<std::string, Seat>>& tested() {
  static std::set<std::pair<std::string, Seat>> pairs;
  return pairs;
}

class Scripted : public testing::Test {
 public:
  explicit Scripted(std::function<void()> body) : body_(std::move(body)) {}

 private:
  void TestBody() override { body_(); }

  std::function<void()> body_;
};

TEST(Effects, EveryOneInTheDataHasATestInEachSeatThatCanHoldIt) {
  EXPECT_GE(content().effects.size(), 82U);
  for (const Effect& each : content().effects) {
    EXPECT_TRUE(tested().contains({each.id, Seat::A})) << each.id;
    EXPECT_TRUE(tested().contains({each.id, Seat::B}) || each.jessie) << each.id;
  }
}

}  // namespace

EffectTest::EffectTest(const std::vector<Case>& cases, Seats seats,
                       const std::function<void(Drill&, const Case&)>& body) {
  for (const Case& each : cases) {
    for (const Seat seat : every<Seat>()) {
      if (seats == (seat == Seat::A ? Seats::Npc : Seats::Player)) continue;
      tested().emplace(each.id, seat);
      std::string name = concat(each.id, seat == Seat::A ? "_as_player" : "_as_npc");
      std::ranges::replace(name, '.', '_');
      const auto run = [=] {
        Drill drill(seat);
        body(drill.give(each.id), each);
        drill.dice.verify();
      };
      testing::RegisterTest("Effect", name.c_str(), nullptr, nullptr, __FILE__, __LINE__,
                            [run] { return new Scripted(run); });
    }
  }
}

}  // namespace srps::test
