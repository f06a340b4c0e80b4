#include "classic/records/achievements.h"
#include "store/keys.h"
#include "classic/save/profiles.h"
#include "classic/save/survey.h"

namespace srps {

void Profiles::import(const ImportPlan& plan) {
  const std::optional<Meta>& device = plan.file->device;
  const SideGames shared = device ? device->shared : SideGames();
  if (device) {
    meta_.settings = device->settings;
    meta_.guest.merge(device->guest);
    meta_.guest.merge(shared);
  }
  std::vector<CareerFile> admitted;
  for (const Destination& destination : plan.destinations) {
    if (destination.kind == Destination::Kind::Shelf) {
      for (const Arrival& arrival : destination.arrivals) shelve(*arrival.incoming, nullptr);
    } else if (destination.isOpen()) {
      importInto(destination, shared, admitted);
    }
  }
  commit();
  enter(session_);
  for (const CareerFile& file : admitted) keepCopy(file);
}

void Profiles::importInto(const Destination& destination, const SideGames& shared,
                          std::vector<CareerFile>& admitted) {
  const Parcel* parcel = destination.parcel;
  Account& holder = destination.kind == Destination::Kind::NewAccount
                        ? addAccount({destination.username, parcel->account->password, {}})
                        : accounts_.at(destination.folded);
  if (parcel != nullptr && !destination.isStranger) {
    holder.award(parcel->account->achievements);
    holder.sideGames.merge(parcel->account->sideGames);
    holder.sideGames.merge(shared);
  }
  for (const Arrival& arrival : destination.arrivals) {
    if (arrival.choice != ImportChoice::Skip) admitted.push_back(admit(arrival, destination));
  }
  if (parcel == nullptr) return;
  for (const CareerFile& removed : parcel->removed) shelve(removed, &holder);
}

CareerFile Profiles::admit(const Arrival& arrival, const Destination& destination) {
  Account& holder = accounts_.at(destination.folded);
  const CareerFile& incoming = *arrival.incoming;
  std::string id = arrival.hereId.empty() ? idIn(destination, incoming) : arrival.hereId;
  if (arrival.choice == ImportChoice::KeepBoth || (arrival.hereId.empty() && !isOpenTo(destination, id)))
    id = unusedId(id);

  // The account's own file shows that an unlisted career is its own, and that one may be the further on.
  const std::optional<Glimpse> held = peekCareer(rulebooks_, vault_, id);
  const bool keepsHeld =
      held && !ownerOf(id) && standingOf(incoming.career, held->file.career) == Arrival::Standing::Behind;
  CareerFile file = (keepsHeld ? held->file : incoming).under(id);

  Changes changes = vacate(id);
  if (held && held->file.career != file.career) {
    CareerFile displaced = held->file.under(unusedId(idDerivedFrom(id)));
    overlay(changes, displaced.takeChanges());
    holder.removedIds.push_back(displaced.id());
  }
  overlay(changes, file.takeChanges());
  holder.list(id);
  holder.award(achievementsEarnedIn(file.content(), file.career));
  commit(std::move(changes));
  return file;
}

std::string Profiles::idIn(const Destination& destination, const CareerFile& incoming) const {
  const std::string second = idDerivedFrom(incoming.id() + destination.folded);
  return isOpenTo(destination, incoming.id()) && ownerOf(second) != destination.folded ? incoming.id()
                                                                                       : second;
}

bool Profiles::isOpenTo(const Destination& destination, const std::string& id) const {
  if (const std::optional<std::string> owner = ownerOf(id)) return owner == destination.folded;
  return isUnused(id) || (destination.parcel != nullptr && !isAnyAccountAtFault());
}

Changes Profiles::vacate(const std::string& id) {
  if (isUnused(id)) return {};
  const Unit unit = CareerFile::unitOf(id);
  vault_.open(unit, "", [&](const BucketSource& source, bool) { CareerFile::load(rulebooks_, source, id); });
  const Fault* fault = vault_.faultOf(unit);
  Changes changes = fault != nullptr ? vault_.setAside(*fault) : Changes();
  changes[keys::lastGoodCopy(unit.name)] = std::nullopt;
  return changes;
}

void Profiles::shelve(const CareerFile& incoming, Account* holder) {
  std::string id = incoming.id();
  for (; !isUnused(id); id = idDerivedFrom(id)) {
    const std::optional<Glimpse> held = peekCareer(rulebooks_, vault_, id);
    if (held && held->file.career == incoming.career) return;
  }
  if (holder != nullptr) holder->removedIds.push_back(id);
  commit(incoming.under(id).takeChanges());
}

}  // namespace srps
