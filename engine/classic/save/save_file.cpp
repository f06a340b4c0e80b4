#include "classic/save/save_file.h"

#include <set>

#include "classic/content/rule_pack.h"
#include "json/codecs.h"
#include "store/bucket.h"
#include "store/keys.h"
#include "classic/save/names.h"
#include "classic/save/survey.h"

namespace srps {
namespace {

/// Sorts a file's buckets into parcels. They are opened as the game would open them from storage, and
/// whatever is at fault gives its last good copy, if the file has that.
class Unpacker {
 public:
  /// A file that the shell wrote has the tab's unsaved play among its buckets.
  Unpacker(Rulebooks& rulebooks, KeyValueStore& store) : rulebooks_(rulebooks), vault_(store, store) {}

  void unpackInto(SaveFile& file) {
    for (const std::string& name : accountsIn(vault_)) addAccount(name, file.parcels);
    Parcel loose{std::nullopt, careersOf(careersIn(vault_))};
    for (const AsideCareer& aside : careersSetAside(rulebooks_, vault_))
      loose.careers.push_back(aside.file.under(idDerivedFrom(aside.key)));
    if (!loose.careers.empty()) file.parcels.push_back(std::move(loose));
    if (file.kind == SaveKind::Storage && !vault_.bytesOf(Unit::ofBucket(keys::meta)).empty())
      file.device = open<Meta>(keys::meta);
    for (const Fault& fault : vault_.faults()) file.leftOut.push_back(fault.detail);
  }

 private:
  template <class Bucket>
  std::optional<Bucket> open(const std::string& key) {
    std::optional<Bucket> opened;
    vault_.open(Unit::ofBucket(key), "",
                [&](const BucketSource& source, bool) { opened = decodeBucket<Bucket>(source, key); });
    return opened;
  }

  void addAccount(const std::string& name, std::vector<Parcel>& parcels) {
    if (const std::optional<Account> account = open<Account>(keys::account(name))) {
      std::vector<std::string> removed = account->removedIds;
      std::erase_if(removed,
                    [&](const std::string& id) { return vault_.bytesOf(CareerFile::unitOf(id)).empty(); });
      parcels.push_back({account, careersOf(account->characterIds), careersOf(removed)});
    }
  }

  /// Each career is given once, to whoever asks first.
  std::vector<CareerFile> careersOf(const std::vector<std::string>& ids) {
    std::vector<CareerFile> careers;
    for (const std::string& id : ids) {
      if (!seen_.insert(id).second) continue;
      vault_.open(CareerFile::unitOf(id), "", [&](const BucketSource& source, bool) {
        careers.push_back(CareerFile::load(rulebooks_, source, id));
      });
    }
    return careers;
  }

  Rulebooks& rulebooks_;
  Vault vault_;
  std::set<std::string> seen_;
};

void readEnvelope(Archive& archive, SaveFile& file, Buckets& buckets) {
  std::string said;
  if (archive.isObject()) archive.sparseField("srps", said, codec::Text{});
  if (said.empty()) archive.fail("is not a save from this game");

  int version = 0;
  archive.field("schemaVersion", version, codec::Between{1, codec::count.most});
  if (version > schemaVersion) archive.fail("was saved by a newer version of the game");
  archive.field("srps", file.kind, codec::name);
  archive.sparseField("owner", file.owner, codec::storedName);
  archive.field("buckets", buckets, codec::bucketBytes);
}

bool isWorthImporting(const SaveFile& file) {
  if (file.kind == SaveKind::Storage) return !file.parcels.empty() || file.device;
  if (file.parcels.empty()) return false;
  return file.kind == SaveKind::Account ? file.parcels.front().account.has_value() : file.leftOut.empty();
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
    archive.put("schemaVersion", contents.kind == SaveKind::Storage ? 1 : schemaVersion, codec::count);
    archive.sparseField("owner", contents.owner, codec::storedName);
    archive.field("buckets", contents, buckets);
  };
  return Archive::write(describe, Archive::Layout::Portable) + '\n';
}

SaveFile readSaveFile(Rulebooks& rulebooks, std::string_view name, std::string_view bytes) {
  if (claimsToBeRulePack(bytes))
    throw DataError(concat(name, ": is a rule pack, not a save. Choose it when you make a character"));
  SaveFile file;
  MemoryStore store;
  Archive::read(name, bytes, [&](Archive& archive) { readEnvelope(archive, file, store.values); });
  Unpacker(rulebooks, store).unpackInto(file);
  if (isWorthImporting(file)) return file;
  throw DataError(
      concat(name, ": ", file.leftOut.empty() ? "holds no account or character" : file.leftOut.front()));
}

}  // namespace srps
