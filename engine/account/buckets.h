#pragma once

#include <optional>
#include <string>
#include <vector>

#include "account/bindings.h"
#include "core/enums.h"
#include "core/lists.h"
#include "json/archive.h"
#include "store/bucket.h"

// What the buckets of the device, its accounts and the session hold.
namespace srps {

/// Of these buckets, and of the envelope of an exported file.
inline constexpr int deviceFormat = 2;

/// PBKDF2-HMAC-SHA256, which the platform computes. The salt and the hash are hexadecimal. An account without
/// a password has a salt, which tells it from its namesakes, and no hash.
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
  std::vector<std::string> achievements{};  ///< ids, in the order earned
  /// Careers that were deleted or replaced, oldest first. They stay until their room is needed.
  std::vector<std::string> removedIds{};
  std::vector<std::string> lessons{};  ///< ids of the tutorials that it has had

  bool owns(const std::string& id) const { return contains(characterIds, id) || contains(removedIds, id); }
  /// Makes the career one of its characters, unless it is already.
  void list(const std::string& id);
  /// Takes those of the achievements that it lacks, and returns them.
  std::vector<std::string> award(std::vector<std::string> earned);
  void hear(const std::vector<std::string>& heard);
};

enum class Speed : std::uint8_t { Normal, Double, Instant };
constexpr auto namesOf(Speed) { return names("normal", "double", "instant"); }

struct DeviceSettings {
  static constexpr int maxVolume = 5;

  int musicVolume = 3;
  int effectsVolume = 4;
  std::string language{};  ///< a tag, or empty to follow the browser. shell/preference.js reads it too.
  Speed speed = Speed::Normal;
  bool reducedMotion = false;  ///< the system's own setting counts too
  bool scanlines = false;
  bool jessie = true;
  bool waitsInGutCheck = false;  ///< even in one that brings nothing new
  bool introSeen = false;
  Bindings bindings{};
};

struct Meta {
  std::vector<std::string> accounts;  ///< folded usernames
  DeviceSettings settings;
  std::string sharedDaily;  ///< JSON that is read and never written: see migrations.h
};

struct Session {
  std::optional<std::string> account;  ///< a folded username
  std::optional<std::string> characterId;
};

bool isCharacterId(std::string_view id);

void describe(Archive& archive, Account& account);
void describe(Archive& archive, Meta& meta);
void describe(Archive& archive, Session& session);

template <class Bucket>
std::string encodeBucket(Bucket bucket) {
  return writeBucket(deviceFormat, [&](Archive& archive) { describe(archive, bucket); });
}

template <class Bucket>
Bucket decodeBucket(const BucketSource& source, const std::string& key) {
  Bucket bucket;
  readBucket(source, key, deviceFormat, [&](Archive& archive) { describe(archive, bucket); });
  return bucket;
}

}  // namespace srps
