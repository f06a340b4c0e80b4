#include "account/shelf.h"

#include <ranges>
#include <utility>

#include "account/survey.h"

namespace srps {

const std::vector<Shelved>& Shelf::items() const {
  if (std::exchange(revision_, profiles_.revision()) != profiles_.revision()) items_ = survey();
  return items_;
}

std::vector<Shelved> Shelf::survey() const {
  const Account* account = profiles_.account();
  if (account == nullptr) return {};
  const Vault& vault = profiles_.vault();
  const SaveKind& kind = profiles_.characterKind();
  std::vector<Shelved> found;
  const auto add = [&](Shelved::Reason reason, const std::string& id) {
    if (auto glimpse = peekSave(vault, kind, id)) found.push_back({reason, std::move(glimpse->save)});
  };
  const auto isUnlisted = [&](const std::string& id) {
    return !profiles_.isAnyAccountAtFault() && !profiles_.ownerOf(id);
  };
  for (const std::string& id : std::views::reverse(account->removedIds)) add(Shelved::Reason::Removed, id);
  for (const std::string& id : savesIn(vault, kind)) {
    if (isUnlisted(id)) add(Shelved::Reason::Unlisted, id);
  }
  for (AsideSave& aside : charactersSetAside(vault, kind)) {
    if (account->owns(aside.save.id) || isUnlisted(aside.save.id))
      found.push_back({Shelved::Reason::SetAside, std::move(aside.save), aside.key});
  }
  return found;
}

void Shelf::put(const std::string& id) {
  Account& account = profiles_.signedIn();
  if (profiles_.session().characterId == id) profiles_.choose(std::nullopt);
  std::erase_if(account.removedIds, [&](const std::string& each) {
    return profiles_.vault().bytesOf(profiles_.characterKind().unitOf(each)).empty();
  });
  account.removedIds.push_back(id);
  std::erase(account.characterIds, account.removedIds.back());
  profiles_.reopen();
  profiles_.commit();
}

Verdict Shelf::restore(std::size_t index) {
  if (const Verdict refused = profiles_.checkRoomForCharacter()) return refused;
  const Shelved taken = items().at(index);
  std::string id = taken.save.id;
  Changes changes;
  if (taken.reason == Shelved::Reason::SetAside) {
    id = profiles_.unusedId(id);
    changes = taken.save.under(id).changes();
    changes[taken.asideKey] = std::nullopt;
  }
  profiles_.signedIn().list(id);
  profiles_.commit(std::move(changes));
  profiles_.reopen();
  return std::nullopt;
}

void Shelf::erase(std::size_t index) {
  const Shelved doomed = items().at(index);
  if (doomed.reason == Shelved::Reason::SetAside) {
    profiles_.erase(Unit::ofBucket(doomed.asideKey));
  } else {
    profiles_.erase(doomed.save.unit());
    std::erase(profiles_.signedIn().removedIds, doomed.save.id);
  }
  profiles_.commit();
}

}  // namespace srps
