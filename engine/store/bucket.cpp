#include "store/bucket.h"

#include "json/codecs.h"

namespace srps {

std::string writeBucket(int version, const Archive::Description& describe) {
  return Archive::write([&](Archive& archive) {
    archive.put("schemaVersion", version, codec::count);
    describe(archive);
  });
}

void readBucket(const BucketSource& source, const std::string& key, int version,
                const Archive::Description& describe) {
  readBucket(source, key, version, version, [&](Archive& archive, int) { describe(archive); });
}

void readBucket(const BucketSource& source, const std::string& key, int oldestVersion, int version,
                const std::function<void(Archive&, int)>& describe) {
  const std::optional<std::string> json = source(key);
  if (!json) throw AbsentError(key, msg("is missing"));
  Archive::read(key, *json, [&](Archive& archive) {
    int stored = 0;
    archive.field("schemaVersion", stored, codec::Between{oldestVersion, codec::count.most});
    if (stored > version) throw NewerVersionError(key, msg("was saved by a newer version of the game"));
    describe(archive, stored);
  });
}

void codec::bucketBytes(Archive& archive, Buckets& buckets) {
  for (const std::string& key : archive.keys()) {
    if (archive.isReading()) buckets[key];
  }
  for (auto& [key, bytes] : buckets) {
    Archive bucket = archive.member(key);
    if (archive.isReading() && !bucket.isText()) {
      bucket.raw(bytes);
    } else {
      bucket.string(bytes);
    }
  }
}

void codec::wholeBuckets(Archive& archive, Buckets& buckets) {
  for (auto& [key, json] : buckets) archive.field(key, json, rawJson);
}

}  // namespace srps
