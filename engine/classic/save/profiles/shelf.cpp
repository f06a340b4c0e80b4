#include <ranges>

#include "classic/save/profiles.h"
#include "classic/save/survey.h"

namespace srps {

const std::vector<Shelved>& Profiles::shelf() const {
  if (shelf_) return *shelf_;
  std::vector<Shelved>& found = shelf_.emplace();
  if (account() == nullptr) return found;
  const auto add = [&](Shelved::Reason reason, const std::string& id) {
    if (auto glimpse = peekCareer(rulebooks_, vault_, id))
      found.push_back({reason, std::move(glimpse->file)});
  };
  const auto isUnlisted = [&](const std::string& id) { return !isAnyAccountAtFault() && !ownerOf(id); };
  for (const std::string& id : std::views::reverse(account()->removedIds)) add(Shelved::Reason::Removed, id);
  for (const std::string& id : careersIn(vault_)) {
    if (isUnlisted(id)) add(Shelved::Reason::Unlisted, id);
  }
  for (AsideCareer& aside : careersSetAside(rulebooks_, vault_)) {
    if (account()->owns(aside.file.id()) || isUnlisted(aside.file.id()))
      found.push_back({Shelved::Reason::SetAside, std::move(aside.file), aside.key});
  }
  return found;
}

Complaint Profiles::restoreShelved(std::size_t index) {
  if (Complaint complaint = checkRoomForCharacter()) return complaint;
  const Shelved taken = shelf().at(index);
  std::string id = taken.file.id();
  Changes changes;
  if (taken.reason == Shelved::Reason::SetAside) {
    id = unusedId(id);
    changes = taken.file.under(id).takeChanges();
    changes[taken.asideKey] = std::nullopt;
  }
  signedIn().list(id);
  commit(std::move(changes));
  enter(session_);
  return std::nullopt;
}

void Profiles::eraseShelved(std::size_t index) {
  const Shelved doomed = shelf().at(index);
  if (doomed.reason == Shelved::Reason::SetAside) {
    vault_.erase(Unit::ofBucket(doomed.asideKey));
  } else {
    vault_.erase(CareerFile::unitOf(doomed.file.id()));
    std::erase(signedIn().removedIds, doomed.file.id());
  }
  commit();
}

}  // namespace srps
