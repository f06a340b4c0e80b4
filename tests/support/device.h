#pragma once

#include <map>
#include <memory>
#include <vector>

#include "save/profiles.h"

namespace srps::test {

class MemoryStore final : public KeyValueStore {
 public:
  std::optional<std::string> get(const std::string& key) const override;
  bool set(const std::string& key, const std::string& value) override;
  bool remove(const std::string& key) override;

  std::map<std::string, std::string> values;
  std::vector<std::string> keysWritten;
  /// Once this many more have been made, every write and removal fails.
  std::optional<int> writesLeft;

 private:
  bool takeWrite();
};

/// A browser's storage and the game that has it open.
class Device {
 public:
  Device() { reload(); }

  void reload();
  /// Makes the account "ann", with password hash "aa", and one character.
  void signUpWithCharacter(const std::string& name = "Alex", std::uint64_t seed = 1);
  /// The key of a bucket of the first character.
  std::string keyOf(std::string_view bucket) const;

  Profiles* operator->() const { return profiles_.get(); }

  MemoryStore store;

 private:
  std::unique_ptr<Profiles> profiles_;
};

PasswordHash hashed(const std::string& hash);

}  // namespace srps::test
