#include "classic/save/profiles.h"
#include "classic/save/survey.h"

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

}  // namespace

ImportPlan Profiles::planImport(const SaveFile& file, const ImportChoices& choices) const {
  ImportPlan plan{&file, {}};
  for (const Parcel& parcel : file.parcels) {
    if (parcel.account) entryIn(plan, destinationOf(parcel));
    for (const CareerFile& incoming : parcel.careers) {
      Destination& destination = entryIn(
          plan, parcel.account ? destinationOf(parcel) : destinationOfLoose(file.kind, incoming.id()));
      destination.arrivals.push_back(arrivalAt(destination, incoming, choices));
    }
  }
  return plan;
}

Destination Profiles::destinationNamed(const std::string& folded) const {
  return {folded == session_.account ? Kind::SignedIn : Kind::OtherAccount, folded,
          accounts_.at(folded).username};
}

Destination Profiles::destinationOf(const Parcel& parcel) const {
  const Name name = readName_(parcel.account->username);
  if (!accounts_.contains(name.folded))
    return {checkNewUsername(name.text) ? Kind::AtFault : Kind::NewAccount, name.folded, name.text, &parcel};
  Destination destination = destinationNamed(name.folded);
  destination.parcel = &parcel;
  destination.isStranger = !isSamePerson(accounts_.at(name.folded), *parcel.account);
  if (destination.isStranger && destination.kind != Kind::SignedIn) destination.kind = Kind::Namesake;
  return destination;
}

/// A character is for whoever imports it. A backup's career is for the account that has it here, if any.
Destination Profiles::destinationOfLoose(SaveKind kind, const std::string& id) const {
  const std::optional<std::string> taker = kind == SaveKind::Character ? session_.account : ownerOf(id);
  if (taker) return destinationNamed(*taker);
  return {kind == SaveKind::Character ? Kind::Nobody : Kind::Shelf};
}

Arrival Profiles::arrivalAt(const Destination& destination, const CareerFile& incoming,
                            const ImportChoices& choices) const {
  Arrival arrival{&incoming};
  if (!destination.isOpen()) return arrival;
  const auto holder = accounts_.find(destination.folded);
  const std::vector<std::string> listed =
      holder != accounts_.end() ? holder->second.characterIds : std::vector<std::string>();
  for (const std::string& id : listed) {
    std::optional<Glimpse> glimpse = peekCareer(rulebooks_, vault_, id);
    const bool isSame = glimpse && !glimpse->isCopy && glimpse->file.career == incoming.career;
    if (!isSame && id != incoming.id() && id != idIn(destination, incoming)) continue;
    arrival.hereId = id;
    arrival.isHereDamaged = !glimpse || glimpse->isCopy;
    arrival.standing = glimpse ? standingOf(incoming.career, glimpse->file.career) : Arrival::Standing::Ahead;
    arrival.here = glimpse ? std::optional(std::move(glimpse->file)) : std::nullopt;
    if (isSame) return arrival;
  }

  const auto chosen = choices.find(incoming.id());
  arrival.choice =
      destination.kind == Kind::SignedIn && chosen != choices.end() ? chosen->second : usualChoice(arrival);
  arrival.hasRoom = destination.kind == Kind::Shelf ||
                    listed.size() + countIf(destination.arrivals, needsPlace) < Account::maxCharacters;
  if (needsPlace(arrival) && !arrival.hasRoom) arrival.choice = ImportChoice::Skip;
  return arrival;
}

}  // namespace srps
