#include "account/exports.h"

#include "account/keys.h"
#include "account/save_file.h"

namespace srps {
namespace {

Buckets everythingInHand(const Profiles& profiles) {
  Buckets buckets;
  for (const SaveHolder* holder : profiles.holders()) buckets.merge(holder->inHand());
  return buckets;
}

}  // namespace

std::string exportCharacter(const Profiles& profiles, const std::string& id) {
  return writeSaveFile(
      {.kind = FileKind::Character,
       .sound = gather(sourceOf(everythingInHand(profiles)), profiles.characterKind().unitOf(id).keys),
       .owner = profiles.account()->username});
}

std::string exportAccount(const Profiles& profiles) {
  Account exported = *profiles.account();
  exported.removedIds.clear();
  Export contents{FileKind::Account, everythingInHand(profiles)};
  for (const SaveKind* kind : profiles.kinds()) {
    const bool isOfCharacters = kind->layout().scope == SaveKind::Scope::Character;
    for (const std::string& id :
         isOfCharacters ? exported.characterIds : std::vector{playerSaveId(profiles.session().account)}) {
      const Unit unit = kind->unitOf(id);
      if (!contents.sound.contains(unit.keys.front())) contents.raw.merge(profiles.vault().bytesOf(unit));
    }
  }
  contents.sound[keys::account(*profiles.session().account)] = encodeBucket(exported);
  return writeSaveFile(std::move(contents));
}

std::string exportProgress(const SaveHolder& holder) {
  const Save save{&holder.kind(), playerSaveId(std::nullopt), {holder.inHand().begin()->second}, {}};
  return writeSaveFile({FileKind::Progress, save.buckets()});
}

std::string exportEverything(const Profiles& profiles) {
  // What is in hand comes first, since another tab may have changed what is stored under it.
  Export contents{.kind = FileKind::Storage, .raw = everythingInHand(profiles)};
  contents.raw.merge(profiles.vault().everything());
  return writeSaveFile(std::move(contents));
}

}  // namespace srps
