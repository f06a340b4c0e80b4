#include "account/import_plan.h"

#include "account/survey.h"

namespace srps {
namespace {

using Kind = Destination::Kind;

/// A reset changes the salt, but not the careers.
bool isSamePerson(const Account& here, const Account& inFile) {
  return here.password.salt == inFile.password.salt ||
         std::ranges::any_of(inFile.characterIds, [&](const std::string& id) { return here.owns(id); });
}

/// The plan's own entry for that account, which is added if it has none.
Destination& entryIn(ImportPlan& plan, Destination wanted) {
  const auto found = std::ranges::find(plan.destinations, wanted.folded, &Destination::folded);
  return found != plan.destinations.end() ? *found : plan.destinations.emplace_back(std::move(wanted));
}

bool needsPlace(const Arrival& arrival) {
  return arrival.choice == ImportChoice::KeepBoth ||
         (arrival.choice == ImportChoice::Take && arrival.hereId.empty());
}

ImportChoice usualChoice(const Arrival& arrival) {
  using enum Arrival::Standing;
  const bool gains = arrival.standing == New || arrival.standing == Ahead ||
                     (arrival.isHereDamaged && arrival.standing != Behind);
  return gains ? ImportChoice::Take : ImportChoice::Skip;
}

Destination destinationNamed(const Profiles& profiles, const std::string& folded) {
  return {folded == profiles.session().account ? Kind::SignedIn : Kind::OtherAccount, folded,
          profiles.accounts().at(folded).username};
}

Destination destinationOf(const Profiles& profiles, const Parcel& parcel) {
  const Name name = profiles.readName(parcel.account->username);
  if (!profiles.accounts().contains(name.folded))
    return {profiles.checkNewUsername(name.text) ? Kind::AtFault : Kind::NewAccount, name.folded, name.text,
            &parcel};
  Destination destination = destinationNamed(profiles, name.folded);
  destination.parcel = &parcel;
  destination.isStranger = !isSamePerson(profiles.accounts().at(name.folded), *parcel.account);
  if (destination.isStranger && destination.kind != Kind::SignedIn) destination.kind = Kind::Namesake;
  return destination;
}

/// A character is for whoever imports it. A backup's career is for the account that has it here, if any.
Destination destinationOfLoose(const Profiles& profiles, FileKind kind, const std::string& id) {
  const std::optional<std::string> taker =
      kind == FileKind::Character ? profiles.session().account : profiles.ownerOf(id);
  if (taker) return destinationNamed(profiles, *taker);
  return {kind == FileKind::Character ? Kind::Nobody : Kind::Shelf};
}

Arrival arrivalAt(const Profiles& profiles, const Destination& destination, const Save& incoming,
                  const ImportChoices& choices) {
  Arrival arrival{&incoming};
  if (!destination.isOpen()) return arrival;
  const auto holder = profiles.accounts().find(destination.folded);
  const std::vector<std::string> listed =
      holder != profiles.accounts().end() ? holder->second.characterIds : std::vector<std::string>();
  for (const std::string& id : listed) {
    std::optional<Glimpse> glimpse = peekSave(profiles.vault(), *incoming.kind, id);
    const bool isSame = glimpse && !glimpse->isCopy && glimpse->save.bytes == incoming.bytes;
    if (!isSame && id != incoming.id && id != idAt(profiles, destination, incoming)) continue;
    arrival.hereId = id;
    arrival.isHereDamaged = !glimpse || glimpse->isCopy;
    arrival.standing = glimpse ? standingOf(incoming, glimpse->save) : Arrival::Standing::Ahead;
    arrival.here = glimpse ? std::optional(std::move(glimpse->save)) : std::nullopt;
    if (isSame) return arrival;
  }

  const auto chosen = choices.find(incoming.id);
  arrival.choice =
      destination.kind == Kind::SignedIn && chosen != choices.end() ? chosen->second : usualChoice(arrival);
  arrival.hasRoom = destination.kind == Kind::Shelf ||
                    listed.size() + countIf(destination.arrivals, needsPlace) < Account::maxCharacters;
  if (needsPlace(arrival) && !arrival.hasRoom) arrival.choice = ImportChoice::Skip;
  return arrival;
}

}  // namespace

Arrival::Standing standingOf(const Save& incoming, const Save& here) {
  using enum Arrival::Standing;
  if (incoming.bytes == here.bytes) return Same;
  if (incoming.summary.reach == here.summary.reach) return Level;
  return incoming.summary.reach > here.summary.reach ? Ahead : Behind;
}

ImportPlan planImport(const Profiles& profiles, const SaveFile& file, const ImportChoices& choices) {
  ImportPlan plan{&file, {}};
  for (const Parcel& parcel : file.parcels) {
    if (parcel.account) entryIn(plan, destinationOf(profiles, parcel));
    for (const Save& incoming : parcel.characters) {
      Destination& destination =
          entryIn(plan, parcel.account ? destinationOf(profiles, parcel)
                                       : destinationOfLoose(profiles, file.kind, incoming.id));
      destination.arrivals.push_back(arrivalAt(profiles, destination, incoming, choices));
    }
  }
  return plan;
}

std::string idAt(const Profiles& profiles, const Destination& destination, const Save& incoming) {
  const std::string second = idDerivedFrom(incoming.id + destination.folded);
  return isOpenTo(profiles, destination, incoming.id) && profiles.ownerOf(second) != destination.folded
             ? incoming.id
             : second;
}

bool isOpenTo(const Profiles& profiles, const Destination& destination, const std::string& id) {
  if (const std::optional<std::string> owner = profiles.ownerOf(id)) return owner == destination.folded;
  return profiles.isUnused(id) || (destination.parcel != nullptr && !profiles.isAnyAccountAtFault());
}

}  // namespace srps
