#include <utility>

#include "account/keys.h"
#include "account/profiles.h"

namespace srps {

void Profiles::add(SaveHolder& holder) {
  holders_.push_back(&holder);
  holder.reopen();
  ++revision_;
  makeRoom();
}

SaveKinds Profiles::kinds() const {
  SaveKinds found;
  for (const SaveHolder* holder : holders_) found.push_back(&holder->kind());
  return found;
}

void Profiles::open(const SaveKind& kind, const std::string& id, const Vault::Loader& load) {
  opened_.push_back(kind.unitOf(id));
  vault_.open(opened_.back(), kind.layout().subject, load);
}

void Profiles::reopen() {
  ++revision_;
  for (const Unit& unit : std::exchange(opened_, {})) vault_.close(unit);
  for (SaveHolder* holder : holders_) holder->reopen();
}

Verdict Profiles::checkRoomForCharacter() const {
  if (account() == nullptr) return Refusal{msg("Sign in first.")};
  if (account()->characterIds.size() < Account::maxCharacters) return std::nullopt;
  return Refusal{.reason = msg("An account holds up to {limit} characters. Delete one to make room."),
                 .limit = Account::maxCharacters};
}

std::optional<std::string> Profiles::ownerOf(const std::string& id) const {
  for (const auto& [name, each] : accounts_) {
    if (each.owns(id)) return name;
  }
  return std::nullopt;
}

bool Profiles::isUnused(const std::string& id) const {
  return !ownerOf(id) && vault_.bytesOf(characterKind().unitOf(id)).empty();
}

std::string Profiles::unusedId(std::string wanted) const {
  while (!isUnused(wanted)) wanted = idDerivedFrom(wanted);
  return wanted;
}

Changes Profiles::vacate(const SaveKind& kind, const std::string& id) {
  const Unit unit = kind.unitOf(id);
  if (vault_.bytesOf(unit).empty()) return {};
  vault_.open(unit, {}, [&](const BucketSource& source, bool) { kind.read(source, id); });
  const Fault* fault = vault_.faultOf(unit);
  Changes changes = fault != nullptr ? vault_.setAside(*fault) : Changes();
  changes[keys::lastGoodCopy(unit.name)] = std::nullopt;
  return changes;
}

void Profiles::erase(const Unit& unit) {
  ++revision_;
  vault_.erase(unit);
}

}  // namespace srps
