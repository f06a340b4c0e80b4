#include "save/bucket.h"
#include "save/keys.h"
#include "save/profiles.h"

namespace srps {
namespace {

bool isSameCareer(const Character* here, const CareerFile& incoming) {
  return here != nullptr && here->file && here->file->career == incoming.career;
}

}  // namespace

std::string Profiles::exportCharacter(const CareerFile& file) {
  return writeSaveFile(SaveKind::Character, file.buckets());
}

std::string Profiles::exportAccount() const {
  Account exported = *account();
  exported.characterIds.clear();
  Buckets buckets;
  for (const Character& character : characters_) {
    if (!character.file) continue;
    exported.characterIds.push_back(character.id);
    buckets.insert(character.file->buckets().begin(), character.file->buckets().end());
  }
  buckets[keys::account(*session_.account)] = encodeBucket(exported);
  return writeSaveFile(SaveKind::Account, std::move(buckets));
}

std::string Profiles::exportEverything() const {
  return writeSaveFile(SaveKind::Storage, vault_.everything());
}

bool Profiles::bringsNewAccount(const Parcel& parcel) const {
  return parcel.account && !checkNewUsername(parcel.account->username);
}

const Character* Profiles::clashOf(const Parcel& parcel, const CareerFile& incoming) const {
  const auto here = std::ranges::find(characters_, incoming.id(), &Character::id);
  return here != characters_.end() && !bringsNewAccount(parcel) ? &*here : nullptr;
}

Complaint Profiles::checkImport(const Parcel& parcel, OnClash onClash) const {
  if (bringsNewAccount(parcel)) return std::nullopt;
  if (account() == nullptr) return "Sign in or make an account to import into.";
  const auto needsAPlace = [&](const CareerFile& incoming) {
    const Character* here = clashOf(parcel, incoming);
    return here == nullptr || (onClash == OnClash::KeepBoth && !isSameCareer(here, incoming));
  };
  if (characters_.size() + countIf(parcel.careers, needsAPlace) <= Account::maxCharacters)
    return std::nullopt;
  return concat("An account holds up to ", Account::maxCharacters,
                " characters. Delete one, or use another account.");
}

Complaint Profiles::import(const Parcel& parcel, OnClash onClash) {
  if (Complaint complaint = checkImport(parcel, onClash)) return complaint;
  if (bringsNewAccount(parcel)) {
    Account arriving = *parcel.account;
    arriving.characterIds.clear();
    addAccount(std::move(arriving));
  }
  if (parcel.account) award(parcel.account->achievements);
  Changes changes;
  for (const CareerFile& incoming : parcel.careers) {
    const Character* here = clashOf(parcel, incoming);
    const bool isSame = isSameCareer(here, incoming);
    const bool takesItsPlace = isSame || (here != nullptr && onClash == OnClash::Replace);
    session_.characterId = takesItsPlace ? incoming.id() : unusedId(incoming.id());
    if (!isSame) changes.merge(adopt({incoming.content(), *session_.characterId, incoming.career}));
  }
  commit(changes);
  for (const Character& character : characters_) {
    if (character.file && changes.contains(character.file->buckets().begin()->first))
      keepCopy(*character.file);
  }
  return std::nullopt;
}

}  // namespace srps
