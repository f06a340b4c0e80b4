#include "classic/save/profiles.h"
#include "classic/save/survey.h"

namespace srps {

/// Spare copies go first, and then removed careers. In each case the player's own go last.
void Profiles::makeRoom() {
  if (vault_.isShortOfRoom()) spareCopies();
  for (const auto& [name, each] : accounts_) {
    if (name != session_.account) eraseRemoved(each);
  }
  if (account() != nullptr) eraseRemoved(*account());
}

void Profiles::spareCopies() {
  std::vector<std::string> ids = careersIn(vault_);
  std::ranges::stable_sort(ids, {}, [&](const std::string& id) {
    return std::pair(account() != nullptr && contains(account()->characterIds, id),
                     id == session_.characterId);
  });
  for (const std::string& id : ids) {
    if (!vault_.isShortOfRoom()) return;
    vault_.spareCopy(CareerFile::unitOf(id),
                     [&](const BucketSource& source, bool) { CareerFile::load(rulebooks_, source, id); });
  }
}

/// Their ids stay in the account's list until it next removes a career: taking them out needs room too.
void Profiles::eraseRemoved(const Account& holder) {
  for (const std::string& id : holder.removedIds) {
    if (!vault_.isSaved()) vault_.erase(CareerFile::unitOf(id));
  }
}

}  // namespace srps
