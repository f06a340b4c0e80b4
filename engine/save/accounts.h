#pragma once

#include <optional>
#include <string>
#include <vector>

#include "json/archive.h"

// What the three buckets that are not a character's hold.
namespace srps {

/// PBKDF2-HMAC-SHA256, which the platform computes. The salt and the hash are hexadecimal.
struct PasswordHash {
  static constexpr int currentIterations = 600'000;

  int iterations = currentIterations;
  std::string salt{};
  std::string hash{};
};

struct Account {
  static constexpr std::size_t maxCharacters = 3;

  std::string username;
  PasswordHash password;
  std::vector<std::string> characterIds;
};

struct DeviceSettings {
  bool introSeen = false;
};

struct Meta {
  std::vector<std::string> accounts;  ///< folded usernames
  DeviceSettings settings;
};

struct Session {
  std::optional<std::string> account;  ///< a folded username
  std::optional<std::string> characterId;
};

void describe(Archive& archive, Account& account);
void describe(Archive& archive, Meta& meta);
void describe(Archive& archive, Session& session);

}  // namespace srps
