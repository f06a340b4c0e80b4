#include "account/survey.h"

#include <set>

#include "account/buckets.h"
#include "account/keys.h"
#include "account/names.h"

namespace srps {
namespace {

/// What follows `prefix` in each key, a copy's key counting as that of its unit.
std::set<std::string> keysUnder(const Vault& vault, std::string_view prefix) {
  std::set<std::string> found;
  for (std::string key : vault.keys()) {
    if (key.starts_with(keys::copyPrefix)) key.replace(0, keys::copyPrefix.size(), keys::prefix);
    if (key.starts_with(prefix)) found.insert(key.substr(prefix.size()));
  }
  return found;
}

}  // namespace

std::vector<std::string> accountsIn(const Vault& vault) {
  std::vector<std::string> names;
  std::ranges::copy_if(keysUnder(vault, keys::accountPrefix), std::back_inserter(names), isShowable);
  return names;
}

std::vector<std::string> savesIn(const Vault& vault, const SaveKind& kind) {
  std::set<std::string> ids;
  for (const std::string& rest : keysUnder(vault, kind.keyPrefix())) {
    const bool isCharacter = kind.layout().scope == SaveKind::Scope::Character;
    const std::string id = isCharacter ? rest.substr(0, rest.find('_')) : rest;
    if (isCharacter ? isCharacterId(id) : isShowable(id)) ids.insert(id);
  }
  return {ids.begin(), ids.end()};
}

std::optional<Glimpse> peekSave(const Vault& vault, const SaveKind& kind, const std::string& id) {
  std::optional<Glimpse> glimpse;
  vault.peek(kind.unitOf(id), [&](const BucketSource& source, bool isCopy) {
    glimpse = Glimpse{kind.read(source, id), isCopy};
  });
  return glimpse;
}

std::vector<AsideSave> charactersSetAside(const Vault& vault, const SaveKind& kind) {
  std::vector<AsideSave> found;
  for (const std::string& key : vault.keys()) {
    const std::string id = key.substr(key.rfind('_') + 1);
    if (!key.starts_with(keys::asidePrefix) || !isCharacterId(id)) continue;
    vault.peekAside(key,
                    [&](const BucketSource& source, bool) { found.push_back({key, kind.read(source, id)}); });
  }
  return found;
}

}  // namespace srps
