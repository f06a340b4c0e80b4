#include "store/bucket.h"
#include "store/keys.h"
#include "classic/save/profiles.h"

namespace srps {

std::string Profiles::exportCharacter(const CareerFile& file) const {
  return writeSaveFile({.kind = SaveKind::Character, .sound = file.buckets(), .owner = account()->username});
}

std::string Profiles::exportAccount() const {
  Account exported = *account();
  exported.removedIds.clear();
  Export contents{SaveKind::Account, {{keys::account(*session_.account), encodeBucket(exported)}}};
  for (const Character& character : characters_) {
    if (character.file) {
      contents.sound.merge(Buckets(character.file->buckets()));
    } else {
      contents.raw.merge(vault_.bytesOf(CareerFile::unitOf(character.id)));
    }
  }
  return writeSaveFile(std::move(contents));
}

std::string Profiles::exportEverything() const {
  // The careers in hand come first, since another tab may have changed what is stored under them.
  Export contents{SaveKind::Storage};
  for (const Character& character : characters_) {
    if (character.file) contents.raw.merge(Buckets(character.file->buckets()));
  }
  contents.raw.merge(vault_.everything());
  return writeSaveFile(std::move(contents));
}

}  // namespace srps
