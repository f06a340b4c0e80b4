#include "account/save_file.h"

#include <set>

#include "account/keys.h"
#include "account/migrations.h"
#include "account/names.h"
#include "account/survey.h"
#include "json/codecs.h"
#include "store/bucket.h"

namespace srps {
namespace {

/// Sorts a file's buckets into parcels. They are opened as the game would open them from storage, and
/// whatever is at fault gives its last good copy, if the file has that.
class Unpacker {
 public:
  /// A file that the shell wrote has the tab's unsaved play among its buckets.
  Unpacker(const SaveKinds& kinds, KeyValueStore& store)
      : kinds_(kinds), characters_(*characterKindIn(kinds)), vault_(store, store) {}

  void unpackInto(SaveFile& file) {
    if (file.kind == FileKind::Storage && !vault_.bytesOf(Unit::ofBucket(keys::meta)).empty())
      addDevice(file);
    for (const std::string& name : accountsIn(vault_)) addAccount(name, file.parcels);
    Parcel loose{std::nullopt, take(characters_, savesIn(vault_, characters_))};
    for (const AsideSave& aside : charactersSetAside(vault_, characters_))
      loose.characters.push_back(aside.save.under(idDerivedFrom(aside.key)));
    if (!loose.characters.empty()) file.parcels.push_back(std::move(loose));
    for (const SaveKind* kind : kinds_) {
      if (kind != &characters_)
        std::ranges::move(take(*kind, savesIn(vault_, *kind)), std::back_inserter(file.playerSaves));
    }
    for (const Fault& fault : vault_.faults()) file.leftOut.push_back(fault.detail);
  }

 private:
  template <class Bucket>
  std::optional<Bucket> open(const std::string& key) {
    std::optional<Bucket> opened;
    vault_.open(Unit::ofBucket(key), {},
                [&](const BucketSource& source, bool) { opened = decodeBucket<Bucket>(source, key); });
    return opened;
  }

  void addDevice(SaveFile& file) {
    const std::optional<Meta> meta = open<Meta>(keys::meta);
    if (!meta) return;
    file.settings = meta->settings;
    vault_.commit(shareOutDaily(vault_, *meta));
  }

  void addAccount(const std::string& name, std::vector<Parcel>& parcels) {
    if (const std::optional<Account> account = open<Account>(keys::account(name))) {
      std::vector<std::string> removed = account->removedIds;
      std::erase_if(removed,
                    [&](const std::string& id) { return vault_.bytesOf(characters_.unitOf(id)).empty(); });
      parcels.push_back({account, take(characters_, account->characterIds), take(characters_, removed)});
    }
  }

  /// Each save is given once, to whoever asks first.
  std::vector<Save> take(const SaveKind& kind, const std::vector<std::string>& ids) {
    std::vector<Save> saves;
    for (const std::string& id : ids) {
      const Unit unit = kind.unitOf(id);
      if (seen_.insert(unit.name).second)
        vault_.open(unit, {},
                    [&](const BucketSource& source, bool) { saves.push_back(kind.read(source, id)); });
    }
    return saves;
  }

  const SaveKinds& kinds_;
  const SaveKind& characters_;
  Vault vault_;
  std::set<std::string> seen_;
};

void readEnvelope(Archive& archive, SaveFile& file, Buckets& buckets) {
  std::string said;
  if (archive.isObject()) archive.sparseField("srps", said, codec::Text{});
  if (said.empty()) archive.fail(msg("is not a save from this game"));

  int version = 0;
  archive.field("schemaVersion", version, codec::Between{1, codec::count.most});
  if (version > deviceFormat) archive.fail(msg("was saved by a newer version of the game"));
  archive.field("srps", file.kind, codec::name);
  archive.sparseField("owner", file.owner, codec::storedName);
  archive.field("buckets", buckets, codec::bucketBytes);
}

bool isWorthImporting(const SaveFile& file) {
  if (file.kind == FileKind::Storage)
    return !file.parcels.empty() || file.settings || !file.playerSaves.empty();
  if (file.kind == FileKind::Progress) return file.parcels.empty() && file.playerSaves.size() == 1;
  if (file.parcels.empty()) return false;
  return file.kind == FileKind::Account ? file.parcels.front().account.has_value() : file.leftOut.empty();
}

}  // namespace

std::string writeSaveFile(Export contents) {
  const auto buckets = [](Archive& archive, Export& value) {
    codec::wholeBuckets(archive, value.sound);
    codec::bucketBytes(archive, value.raw);
  };
  const auto describe = [&](Archive& archive) {
    archive.field("srps", contents.kind, codec::name);
    // Raw bytes have no format of their own: each bucket says what it is, if it still can.
    archive.put("schemaVersion", contents.kind == FileKind::Storage ? 1 : deviceFormat, codec::count);
    archive.sparseField("owner", contents.owner, codec::storedName);
    archive.field("buckets", contents, buckets);
  };
  return Archive::write(describe, Archive::Layout::Portable) + '\n';
}

SaveFile readSaveFile(const SaveKinds& kinds, std::string_view name, std::string_view text) {
  SaveFile file;
  MemoryStore store;
  try {
    Archive::read(name, text, [&](Archive& archive) { readEnvelope(archive, file, store.values); });
  } catch (const DataError&) {
    for (const SaveKind* kind : kinds) {
      if (const Message truth = kind->recognise(text); !truth.empty()) throw DataError(name, truth);
    }
    throw;
  }
  Unpacker(kinds, store).unpackInto(file);
  if (isWorthImporting(file)) return file;
  throw DataError(name, file.leftOut.empty() ? msg("holds no account or character") : file.leftOut.front());
}

}  // namespace srps
