#include "account/profiles.h"
#include "account/survey.h"

namespace srps {

/// Spare copies go first, and then removed characters. In each case the player's own go last. Neither can be
/// judged until their kind is known.
void Profiles::makeRoom() {
  const SaveKind* kind = vault_.isShortOfRoom() ? characterKindIn(kinds()) : nullptr;
  if (kind == nullptr) return;
  spareCopies(*kind);
  for (const auto& [name, each] : accounts_) {
    if (name != session_.account) eraseRemoved(each);
  }
  if (account() != nullptr) eraseRemoved(*account());
}

void Profiles::spareCopies(const SaveKind& kind) {
  std::vector<std::string> ids = savesIn(vault_, kind);
  std::ranges::sort(ids, {}, [&](const std::string& id) {
    return std::tuple(account() != nullptr && contains(account()->characterIds, id),
                      id == session_.characterId, id);
  });
  for (const std::string& id : ids) {
    if (!vault_.isShortOfRoom()) return;
    vault_.spareCopy(kind.unitOf(id), [&](const BucketSource& source, bool) { kind.read(source, id); });
  }
}

/// Their ids stay in the account's list until it next removes a career: taking them out needs room too.
void Profiles::eraseRemoved(const Account& holder) {
  for (const std::string& id : holder.removedIds) {
    if (!vault_.isSaved()) vault_.erase(characterKind().unitOf(id));
  }
}

}  // namespace srps
