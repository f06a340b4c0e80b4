#include "account/buckets.h"

#include <set>

#include "account/names.h"
#include "json/codecs.h"

namespace srps {
namespace {

using namespace codec;

enum class Algorithm : std::uint8_t { Pbkdf2 };
constexpr auto namesOf(Algorithm) { return names("PBKDF2-HMAC-SHA256"); }

bool isHexadecimal(std::string_view digits) {
  return !digits.empty() && digits.size() <= 128 && digits.size() % 2 == 0 &&
         digits.find_first_not_of("0123456789abcdef") == std::string::npos;
}

void hexadecimal(Archive& archive, std::string& digits) {
  archive.string(digits);
  if (!isHexadecimal(digits)) archive.fail(msg("should be hexadecimal"));
}

void passwordHash(Archive& archive, PasswordHash& password) {
  archive.put("algorithm", Algorithm::Pbkdf2, name);
  archive.field("iterations", password.iterations, Between{1, 10'000'000});
  archive.field("salt", password.salt, hexadecimal);
  // Null rather than absent, so that damage cannot take a password off.
  std::optional<std::string> hash = password.hash.empty() ? std::nullopt : std::optional(password.hash);
  archive.field("hash", hash, orNull(hexadecimal));
  password.hash = hash.value_or("");
}

void settings(Archive& archive, DeviceSettings& value) {
  archive.field("musicVolume", value.musicVolume, Between{0, DeviceSettings::maxVolume});
  archive.field("effectsVolume", value.effectsVolume, Between{0, DeviceSettings::maxVolume});
  archive.field("speed", value.speed, name);
  archive.field("reducedMotion", value.reducedMotion, flag);
  archive.field("scanlines", value.scanlines, flag);
  archive.field("jessie", value.jessie, flag);
  archive.sparseField("waitsInGutCheck", value.waitsInGutCheck, flag);
  archive.field("introSeen", value.introSeen, flag);
  archive.sparseField("language", value.language, Text{35});
  archive.sparseField("bindings", value.bindings, Bindings::describe);
}

}  // namespace

void Account::list(const std::string& id) {
  std::erase(removedIds, id);
  if (!contains(characterIds, id)) characterIds.push_back(id);
}

std::vector<std::string> Account::award(std::vector<std::string> earned) {
  std::erase_if(earned, [&](const std::string& id) { return contains(achievements, id); });
  achievements.insert(achievements.end(), earned.begin(), earned.end());
  return earned;
}

void Account::hear(const std::vector<std::string>& heard) {
  for (const std::string& id : heard) {
    if (!contains(lessons, id)) lessons.push_back(id);
  }
}

bool isCharacterId(std::string_view id) { return isHexadecimal(id); }

void describe(Archive& archive, Account& account) {
  archive.field("username", account.username, storedName);
  archive.field("password", account.password, passwordHash);
  archive.field("characters", account.characterIds, listOf(hexadecimal, 0, Account::maxCharacters));
  archive.sparseField("achievements", account.achievements, listOf(Text{64}, 0, 1000));
  archive.sparseField("lessons", account.lessons, listOf(Text{64}, 0, 1000));
  archive.sparseField("removed", account.removedIds, listOf(hexadecimal));
  const auto isListed = [&](const std::string& id) { return contains(account.characterIds, id); };
  if (std::ranges::any_of(account.removedIds, isListed) ||
      std::set(account.characterIds.begin(), account.characterIds.end()).size() !=
          account.characterIds.size())
    archive.fail(msg("lists a character twice"));
}

void describe(Archive& archive, Meta& meta) {
  archive.field("accounts", meta.accounts, listOf(storedName));
  archive.field("settings", meta.settings, settings);
  if (archive.isReading()) archive.sparseField("daily", meta.sharedDaily, rawJson);
}

void describe(Archive& archive, Session& session) {
  archive.field("account", session.account, orNull(storedName));
  archive.field("character", session.characterId, orNull(hexadecimal));
}

}  // namespace srps
