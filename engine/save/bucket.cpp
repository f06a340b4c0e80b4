#include "save/bucket.h"

#include "json/codecs.h"

namespace srps {

std::string writeBucket(const Archive::Description& describe) {
  return Archive::write([&](Archive& archive) {
    archive.put("schemaVersion", schemaVersion, codec::count);
    describe(archive);
  });
}

void readBucket(const std::string& key, const std::optional<std::string>& json,
                const Archive::Description& describe) {
  if (!json) throw DataError(concat(key, ": is missing"));
  Archive::read(key, *json, [&](Archive& archive) {
    int version = 0;
    archive.field("schemaVersion", version, codec::Between{1, codec::count.most});
    if (version > schemaVersion)
      throw NewerVersionError(concat(key, ": was saved by a newer version of the game"));
    describe(archive);
  });
}

}  // namespace srps
