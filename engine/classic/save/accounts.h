#pragma once

#include <optional>
#include <string>
#include <vector>

#include "core/enums.h"
#include "json/archive.h"
#include "classic/side_games/side_games.h"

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
  std::vector<std::string> achievements{};  ///< ids, in the order earned
  /// Careers that were deleted or replaced, oldest first. They stay until their room is needed.
  std::vector<std::string> removedIds{};
  SideGames sideGames{};

  bool owns(const std::string& id) const { return contains(characterIds, id) || contains(removedIds, id); }
  /// Makes the career one of its characters, unless it is already.
  void list(const std::string& id);
  /// Takes those of the achievements that it lacks, and returns them.
  std::vector<std::string> award(std::vector<std::string> earned);
};

enum class Speed : std::uint8_t { Normal, Double, Instant };
constexpr auto namesOf(Speed) { return names("normal", "double", "instant"); }

struct DeviceSettings {
  static constexpr int maxVolume = 5;

  int musicVolume = 3;
  int effectsVolume = 4;
  Speed speed = Speed::Normal;
  bool reducedMotion = false;  ///< the system's own setting counts too
  bool scanlines = false;
  bool jessie = true;
  bool introSeen = false;
};

struct Meta {
  std::vector<std::string> accounts;  ///< folded usernames
  DeviceSettings settings;
  SideGames guest;  ///< played with nobody signed in
  /// The daily record that everyone shared before each account had its own. It is read and never written.
  SideGames shared;
};

struct Session {
  std::optional<std::string> account;  ///< a folded username
  std::optional<std::string> characterId;
};

bool isCharacterId(std::string_view id);

void describe(Archive& archive, Account& account);
void describe(Archive& archive, Meta& meta);
void describe(Archive& archive, Session& session);

}  // namespace srps
