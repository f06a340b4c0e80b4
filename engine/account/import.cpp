#include "account/import.h"

#include "account/survey.h"

namespace srps {
namespace {

class Importer {
 public:
  Importer(Profiles& profiles, const SaveFile& file) : profiles_(profiles), file_(file) {}

  void follow(const std::vector<Destination>& destinations) {
    if (file_.settings) profiles_.setSettings(*file_.settings);
    for (const Destination& destination : destinations) {
      if (destination.kind == Destination::Kind::Shelf) {
        for (const Arrival& arrival : destination.arrivals) shelve(*arrival.incoming, nullptr);
      } else if (destination.isOpen()) {
        importInto(destination);
      }
    }
    if (file_.kind == FileKind::Progress) {
      merge(file_.playerSaves.front().under(playerSaveId(profiles_.session().account)));
    } else {
      mergePlayerSaves(std::nullopt);
    }
    profiles_.commit();
    profiles_.reopen();
    for (const Save& save : stored_) profiles_.keepCopy(save.unit(), save.buckets());
  }

 private:
  void importInto(const Destination& destination) {
    const Parcel* parcel = destination.parcel;
    const bool isOwn = parcel != nullptr && !destination.isStranger;
    Account& holder = destination.kind == Destination::Kind::NewAccount
                          ? profiles_.addAccount({destination.username, parcel->account->password, {}})
                          : profiles_.accountNamed(destination.folded);
    if (isOwn) {
      holder.award(parcel->account->achievements);
      holder.hear(parcel->account->lessons);
    }
    for (const Arrival& arrival : destination.arrivals) {
      if (arrival.choice != ImportChoice::Skip) admit(arrival, destination, holder);
    }
    if (isOwn) mergePlayerSaves(destination.folded);
    if (parcel == nullptr) return;
    for (const Save& removed : parcel->removed) shelve(removed, &holder);
  }

  /// Stores the arrival as one of the account's characters, and shelves any other that had its id.
  void admit(const Arrival& arrival, const Destination& destination, Account& holder) {
    const Save& incoming = *arrival.incoming;
    std::string id = arrival.hereId.empty() ? idAt(profiles_, destination, incoming) : arrival.hereId;
    if (arrival.choice == ImportChoice::KeepBoth ||
        (arrival.hereId.empty() && !isOpenTo(profiles_, destination, id)))
      id = profiles_.unusedId(id);

    // The account's own file shows that an unlisted character is its own, and that one may be the further on.
    const std::optional<Glimpse> held = peekSave(profiles_.vault(), *incoming.kind, id);
    const bool keepsHeld =
        held && !profiles_.ownerOf(id) && standingOf(incoming, held->save) == Arrival::Standing::Behind;
    const Save save = (keepsHeld ? held->save : incoming).under(id);

    Changes changes;
    if (held && held->save.bytes != save.bytes) {
      const Save displaced = held->save.under(profiles_.unusedId(idDerivedFrom(id)));
      changes = displaced.changes();
      holder.removedIds.push_back(displaced.id);
    }
    holder.list(id);
    holder.award(save.summary.achievements);
    put(save, std::move(changes));
  }

  void mergePlayerSaves(const std::optional<std::string>& player) {
    for (const Save& incoming : file_.playerSaves) {
      if (incoming.id == playerSaveId(player)) merge(incoming);
    }
  }

  void merge(const Save& incoming) {
    const std::optional<Glimpse> here = peekSave(profiles_.vault(), *incoming.kind, incoming.id);
    put(here ? incoming.kind->merge(here->save, incoming) : incoming, {});
  }

  /// In place of whatever has its id, together with `changes`.
  void put(const Save& save, Changes changes) {
    overlay(changes, profiles_.vacate(*save.kind, save.id));
    overlay(changes, save.changes());
    profiles_.commit(std::move(changes));
    stored_.push_back(save);
  }

  /// Stores it as one that `holder` removed, or as unlisted if that is null, unless it is here already.
  void shelve(const Save& incoming, Account* holder) {
    std::string id = incoming.id;
    for (; !profiles_.isUnused(id); id = idDerivedFrom(id)) {
      const std::optional<Glimpse> held = peekSave(profiles_.vault(), *incoming.kind, id);
      if (held && held->save.bytes == incoming.bytes) return;
    }
    if (holder != nullptr) holder->removedIds.push_back(id);
    profiles_.commit(incoming.under(id).changes());
  }

  Profiles& profiles_;
  const SaveFile& file_;
  std::vector<Save> stored_;  // their copies wait until the end, when it is known what room is left
};

}  // namespace

void carryOut(Profiles& profiles, const ImportPlan& plan) {
  Importer(profiles, *plan.file).follow(plan.destinations);
}

}  // namespace srps
