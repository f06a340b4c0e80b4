#pragma once

#include <memory>
#include <vector>

#include "classic/save/profiles.h"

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
  void import(std::string_view bytes, const ImportChoices& choices = {});
  /// Makes the account "ann", with password hash "aa", and one character.
  void signUpWithCharacter(const std::string& name = "Alex", std::uint64_t seed = 1);
  /// The key of a bucket of the first character.
  std::string keyOf(std::string_view bucket) const;
  /// What is stored, less the last good copies.
  Buckets buckets() const;

  /// Takes one rigged action that wins.
  void step();
  void playTo(CareerPhase phase);

  Profiles* operator->() const { return profiles_.get(); }

  FlakyStore store;
  MemoryStore tab;

 private:
  std::unique_ptr<Profiles> profiles_;
};

PasswordHash hashed(const std::string& hash);

}  // namespace srps::test
