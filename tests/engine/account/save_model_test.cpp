// A household shares one browser, and ordinary accidents come at random. After each, every career and Circuit
// run must still be there to be got back, by its own account, at least as of its last good copy.
#include <climits>
#include <set>

#include <gmock/gmock.h>

#include "core/checksum.h"
#include "support/circuit_runs.h"
#include "support/device.h"

namespace srps::test {
namespace {

/// How far each has come. A career goes by its character's name, and a run by its id, after its account's
/// name.
using Owed = std::map<std::string, std::vector<int>>;

constexpr std::array usernames{"ann", "bob"};

void keepFurther(Owed& owed, const std::string& name, const std::vector<int>& reach) {
  owed[name] = std::max(owed[name], reach);
}

void keepFurther(Owed& owed, const Career& career) {
  keepFurther(owed, career.identity.name, reachOf(career));
}

std::string nameOfRun(const std::string& username, std::uint64_t id) {
  return concat(username, " run ", toHex(id));
}

void keepFurther(Owed& owed, const std::string& username, const circuit::Profile& profile) {
  std::vector<circuit::Run> runs = profile.shelved;
  if (profile.run) runs.push_back(*profile.run);
  for (const circuit::Run& run : runs) keepFurther(owed, nameOfRun(username, run.id()), {run.actionsTaken()});
  for (const std::uint64_t id : profile.ended) keepFurther(owed, nameOfRun(username, id), {INT_MAX});
}

void enter(Device& device, const std::string& username) {
  if (device->signIn(username, "aa")) device->createAccount(username, hashed("aa"));
}

/// What the household finds by making room, opening the game and doing as it says.
Owed recoverable(const Buckets& stored, const Buckets& tab) {
  Device device(stored);
  device.tab.values = tab;
  device.reload();
  Owed found;
  for (const std::string username : usernames) {
    while (!device->faults().empty()) device->recover(0);
    enter(device, username);
    while (!device->faults().empty()) device->recover(0);
    for (const Character& character : device.careers().all()) {
      EXPECT_THAT(character.file->career.identity.name, testing::StartsWith(username));
      keepFurther(found, character.file->career);
    }
    for (const Shelved& shelved : device.shelf().items()) keepFurther(found, careerIn(shelved.save));
    keepFurther(found, username, device.circuit().get());
  }
  return found;
}

void expectAtLeast(const Owed& found, const Owed& owed) {
  for (const auto& [name, reach] : owed) {
    ASSERT_TRUE(found.contains(name)) << name << " is lost";
    ASSERT_GE(found.at(name), reach) << name << " has gone back";
  }
}

class Household {
 public:
  explicit Household(int seed) : dice_(seed) { enter(device_, usernames[0]); }

  /// Returns what it did.
  const char* act() {
    using Deed = std::pair<const char*, void (Household::*)()>;
    static const std::vector<Deed> deeds{{"play", &Household::play},
                                         {"play", &Household::play},
                                         {"play", &Household::play},
                                         {"create", &Household::create},
                                         {"damage", &Household::damage},
                                         {"fill", &Household::fill},
                                         {"free", &Household::free},
                                         {"reload", &Household::reload},
                                         {"other tab", &Household::swapTabs},
                                         {"recover", &Household::recover},
                                         {"recover", &Household::recover},
                                         {"export", &Household::backUp},
                                         {"import", &Household::import},
                                         {"delete", &Household::remove},
                                         {"take back", &Household::takeBack},
                                         {"run", &Household::run},
                                         {"run", &Household::run},
                                         {"sign in or out", &Household::changeSeats}};
    const Deed deed = dice_.pickFrom(deeds);
    (this->*deed.second)();
    takeStock();
    return deed.first;
  }

  void check() const {
    expectAtLeast(recoverable(device_.store.values, device_.tab.values), played_);
    if (!device_->isSaved()) expectAtLeast(recoverable(device_.store.values, {}), saved_);
  }

 private:
  void takeStock() {
    if (device_.store.quota) {
      for (const std::string& name : std::exchange(deleted_, {})) forget(name);
    }
    for (const Character& character : device_.careers().all()) {
      if (character.file) keepFurther(played_, character.file->career);
    }
    if (device_->account() != nullptr)
      keepFurther(played_, device_->account()->username, device_.circuit().get());
    if (device_->isSaved()) saved_ = played_;
  }

  void forget(const std::string& name) {
    played_.erase(name);
    saved_.erase(name);
  }

  bool chooseAny() {
    if (!device_.careers().all().empty())
      device_.careers().choose(dice_.below(sizeOf(device_.careers().all())));
    return device_.career() != nullptr;
  }

  void play() {
    if (device_->account() == nullptr) enter(device_, usernames[dice_.below(2)]);
    if (device_.careers().all().empty()) create();
    for (int steps = chooseAny() ? 1 + dice_.below(12) : 0; steps > 0; --steps) device_.step();
  }

  /// As in the game, nobody plays while their profile is at fault.
  void run() {
    if (device_->account() == nullptr ||
        device_->vault().faultOf(circuitOf(device_->account()->username)) != nullptr)
      return;
    for (int steps = 1 + dice_.below(6); steps > 0; --steps) {
      device_.circuit().change([&](circuit::Profile& profile) {
        if (!profile.run || profile.run->view().isOver()) circuit::test::begin(profile, dice_.next());
        profile.play(dice_.pickFrom(profile.run->choices()));
      });
    }
  }

  static Unit circuitOf(const std::string& username) {
    return circuit::test::profileKind().unitOf(playerSaveId(username));
  }

  void create() {
    if (device_->account() != nullptr)
      device_.careers().create({concat(device_->account()->username, ++born_), "male_1"}, dice_.next());
  }

  /// To any one bucket, while the game is closed. Its career is then owed only as of its copy.
  void damage() {
    Buckets& stored = device_.store.values;
    std::vector<std::string> keys = device_.store.keys();
    std::erase_if(keys, [](const std::string& key) {
      return key.starts_with(keys::copyPrefix) || key.starts_with(keys::asidePrefix);
    });
    if (keys.empty() || stored.contains(keys::journal)) return;
    const std::string key = dice_.pickFrom(keys);
    if (key.starts_with(careerKind().keyPrefix()) &&
        !oweTheCopyOf(key.substr(careerKind().keyPrefix().size(), 16)))
      return;
    for (const std::string username : usernames) {
      if (key == circuitOf(username).keys.front() && !oweTheRunsCopiedOf(username)) return;
    }
    if (dice_.below(3) == 0) {
      stored.erase(key);
    } else {
      stored[key].resize(stored[key].size() / 2);
    }
    played_ = saved_;
    device_.revisit();
  }

  Buckets copyOf(const Unit& unit) const {
    Buckets buckets;
    if (const std::optional<std::string> pack = device_.store.get(keys::lastGoodCopy(unit.name)))
      Archive::read("copy", *pack, [&](Archive& archive) { codec::bucketBytes(archive, buckets); });
    return buckets;
  }

  /// These two are false if there is no copy, so that damage would leave nothing to owe.
  bool oweTheCopyOf(const std::string& id) {
    const Buckets buckets = copyOf(careerKind().unitOf(id));
    if (buckets.empty()) return false;
    const Career copy = CareerFile::load(rulebooks(), sourceOf(buckets), id).career;
    const auto owed = saved_.find(copy.identity.name);
    if (owed != saved_.end()) owed->second = std::min(owed->second, reachOf(copy));
    return true;
  }

  bool oweTheRunsCopiedOf(const std::string& username) {
    const Buckets buckets = copyOf(circuitOf(username));
    if (buckets.empty()) return false;
    std::erase_if(saved_, [&](const auto& owed) { return owed.first.starts_with(username + " run "); });
    keepFurther(saved_, username,
                circuit::test::profileKind().decode(sourceOf(buckets), playerSaveId(username)));
    return true;
  }

  void fill() {
    device_.fillUp(std::size_t{9000} * dice_.below(3));
    if (dice_.below(3) == 0) *device_.store.quota /= 2;
  }

  void free() { device_.store.quota.reset(); }

  void reload() { device_.reload(); }

  /// A tab takes over from one that is frozen, and so cannot hand its unsaved play on.
  void swapTabs() {
    std::swap(device_.tab.values, frozenTab_);
    played_ = saved_;
    device_.reload();
  }

  void recover() {
    if (!device_->faults().empty()) device_->recover(dice_.below(sizeOf(device_->faults())));
  }

  void backUp() {
    if (device_->accountCount() == 0 || !device_->faults().empty()) return;
    const bool isOfAccount = device_->account() != nullptr && dice_.below(2) == 0;
    files_.push_back(isOfAccount ? exportAccount(*device_) : exportEverything(*device_));
  }

  void import() {
    if (!files_.empty()) device_.import(dice_.pickFrom(files_));
  }

  void remove() {
    if (!chooseAny() || dice_.below(2) == 0) return;
    deleted_.insert(device_.career()->identity.name);
    const auto& all = device_.careers().all();
    device_.deleteCharacter(std::ranges::find(all, device_.file()->id(), &Character::id) - all.begin());
  }

  void takeBack() {
    if (device_.shelf().items().empty()) return;
    const int index = dice_.below(sizeOf(device_.shelf().items()));
    if (careerIn(device_.shelf().items()[index].save).identity.name.starts_with(device_->account()->username))
      device_.shelf().restore(index);
  }

  void changeSeats() {
    device_->signOut();
    EXPECT_EQ(Device(device_.store.values)->account(), nullptr);
    if (dice_.below(4) > 0) enter(device_, usernames[dice_.below(2)]);
  }

  RandomStream dice_;
  Device device_;
  Buckets frozenTab_;
  std::vector<std::string> files_;
  int born_ = 0;
  Owed played_;                    // owed to this tab
  Owed saved_;                     // owed to any tab
  std::set<std::string> deleted_;  // owed only while there is room
};

class Accidents : public testing::TestWithParam<int> {};
INSTANTIATE_TEST_SUITE_P(Seed, Accidents, testing::Range(1, 9));

TEST_P(Accidents, LoseNoCareerAndNoRun) {
  Household household(GetParam());
  std::string story;
  for (int turn = 0; turn < 100; ++turn) {
    story += concat(household.act(), ", ");
    household.check();
    ASSERT_FALSE(HasFailure()) << story;
  }
}

}  // namespace
}  // namespace srps::test
