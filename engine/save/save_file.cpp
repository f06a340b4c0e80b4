#include "save/save_file.h"

#include "content/rule_pack.h"
#include "json/codecs.h"
#include "save/bucket.h"
#include "save/keys.h"

namespace srps {
namespace {

/// Sorts a file's buckets into parcels. They are opened as the game would open them from storage.
class Unpacker {
 public:
  Unpacker(Rulebooks& rulebooks, KeyValueStore& store) : rulebooks_(rulebooks), vault_(store) {}

  std::vector<Parcel> parcels() {
    std::vector<Parcel> found;
    for (const std::string& key : vault_.keys()) {
      if (key.starts_with(keys::accountPrefix)) addAccount(key, found);
    }
    for (const std::string& key : vault_.keys()) {
      if (!key.starts_with(keys::characterPrefix)) continue;
      const std::string rest = key.substr(keys::characterPrefix.size());
      Parcel loose;
      addCareer(rest.substr(0, rest.find('_')), loose);
      if (!loose.careers.empty()) found.push_back(std::move(loose));
    }
    return found;
  }

  std::vector<std::string> problems() const {
    std::vector<std::string> found;
    for (const Fault& fault : vault_.faults()) found.push_back(fault.detail);
    return found;
  }

 private:
  void addAccount(const std::string& key, std::vector<Parcel>& found) {
    Parcel parcel;
    vault_.open(Unit::ofBucket(key), "", [&](const BucketSource& source, bool) {
      parcel.account = decodeBucket<Account>(source, key);
    });
    if (!parcel.account) return;
    for (const std::string& id : parcel.account->characterIds) addCareer(id, parcel);
    found.push_back(std::move(parcel));
  }

  /// One that is at fault gives its last good copy, if the file has that.
  void addCareer(const std::string& id, Parcel& parcel) {
    if (!seen_.insert(id).second) return;
    vault_.open(CareerFile::unitOf(id), "", [&](const BucketSource& source, bool) {
      if (!isCharacterId(id)) throw DataError(concat(keys::characterPrefix, "*: has a malformed id"));
      parcel.careers.push_back(CareerFile::load(rulebooks_, source, id));
    });
  }

  Rulebooks& rulebooks_;
  Vault vault_;
  std::set<std::string> seen_;
};

void readEnvelope(Archive& archive, SaveKind& kind, Buckets& buckets) {
  std::string said;
  if (archive.isObject()) archive.sparseField("srps", said, codec::Text{});
  if (said.empty()) archive.fail("is not a save from this game");

  int version = 0;
  archive.field("schemaVersion", version, codec::Between{1, codec::count.most});
  if (version > schemaVersion) archive.fail("was saved by a newer version of the game");
  archive.field("srps", kind, codec::name);
  archive.field("buckets", buckets, codec::bucketBytes);
}

}  // namespace

std::string writeSaveFile(SaveKind kind, Buckets buckets) {
  const auto describe = [&](Archive& archive) {
    archive.field("srps", kind, codec::name);
    // Raw bytes have no format of their own: each bucket says what it is, if it still can.
    archive.put("schemaVersion", kind == SaveKind::Storage ? 1 : schemaVersion, codec::count);
    archive.field("buckets", buckets, kind == SaveKind::Storage ? codec::bucketBytes : codec::wholeBuckets);
  };
  return Archive::write(describe, Archive::Layout::Portable) + '\n';
}

SaveFile readSaveFile(Rulebooks& rulebooks, std::string_view name, std::string_view bytes) {
  if (claimsToBeRulePack(bytes))
    throw DataError(concat(name, ": is a rule pack, not a save. Choose it when you make a character"));
  SaveFile file;
  MemoryStore store;
  Archive::read(name, bytes, [&](Archive& archive) { readEnvelope(archive, file.kind, store.values); });
  Unpacker unpacker(rulebooks, store);
  file.parcels = unpacker.parcels();
  file.leftOut = unpacker.problems();
  if (!file.leftOut.empty() && (file.kind != SaveKind::Storage || file.parcels.empty()))
    throw DataError(concat(name, ": ", file.leftOut.front()));
  if (file.parcels.empty()) throw DataError(concat(name, ": holds no account or character"));
  return file;
}

}  // namespace srps
