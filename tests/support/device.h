#pragma once

#include <memory>
#include <vector>

#include "account/exports.h"
#include "account/import.h"
#include "account/keys.h"
#include "account/shelf.h"
#include "circuit/save/profile.h"
#include "classic/player/careers.h"
#include "classic/player/side_games_save.h"
#include "classic/save/career_kind.h"

namespace srps::test {

/// A store that fails as a test tells it to.
class FlakyStore final : public MemoryStore {
 public:
  bool set(const std::string& key, const std::string& value) override;
  bool remove(const std::string& key) override;
  /// In keys and values.
  std::size_t bytesUsed() const;

  std::vector<std::string> keysWritten;
  /// Once this many more have been made, every write and removal fails.
  std::optional<int> writesLeft;
  /// If set, only the one after `writesLeft` fails.
  bool failsOnce = false;
  std::optional<std::size_t> quota;

 private:
  bool takeWrite();
};

Rulebooks& rulebooks();
const CareerKind& careerKind();
/// With every kind of save that a Device has.
SaveFile fileOf(std::string_view text);
inline Career careerIn(const Save& save) { return careerKind().open(save).career; }

/// A browser's storage and the game that has it open.
class Device {
 public:
  explicit Device(Buckets stored = {});

  void reload();
  /// Closes the tab and opens another.
  void revisit();
  /// Leaves room for just that many more bytes.
  void fillUp(std::size_t room = 0) { store.quota = store.bytesUsed() + room; }
  /// Previews the file and imports it.
  void import(std::string_view bytes, const ImportChoices& choices = {}) const;
  /// Makes the account "ann", with password hash "aa", and one character.
  void signUpWithCharacter(const std::string& name = "Alex", std::uint64_t seed = 1) const;
  /// The key of a bucket of the first character.
  std::string keyOf(std::string_view bucket) const;
  /// What is stored, less the last good copies.
  Buckets buckets() const;

  /// Takes one rigged action that wins.
  void step() const;
  void playTo(CareerPhase phase) const;

  Profiles* operator->() const { return &game_->profiles; }
  Profiles& operator*() const { return game_->profiles; }
  Careers& careers() const { return game_->careers; }
  Shelf& shelf() const { return game_->shelf; }
  SideGamesSave& sideGames() const { return game_->sideGames; }
  circuit::ProfileSave& circuit() const { return game_->circuit; }
  /// These two are of the chosen character, and null if there is none.
  const CareerFile* file() const {
    return careers().chosen() != nullptr ? careers().chosen()->file.get() : nullptr;
  }
  const Career* career() const { return file() != nullptr ? &file()->career : nullptr; }
  void deleteCharacter(std::size_t index) const { shelf().put(careers().all().at(index).id); }

  FlakyStore store;
  MemoryStore tab;

 private:
  struct Game {
    Game(KeyValueStore& local, KeyValueStore& ownTab);

    Profiles profiles;
    Careers careers{rulebooks(), profiles};
    SideGamesSave sideGames{profiles, sideGamesKind(), SideGamesSave::Start::AsTheGuest};
    circuit::ProfileSave circuit;
    Shelf shelf{profiles};
  };

  std::unique_ptr<Game> game_;
};

PasswordHash hashed(const std::string& hash);

}  // namespace srps::test
