#include "save/career_file.h"

#include "career/consistency.h"
#include "save/bucket.h"
#include "save/career_codec.h"
#include "save/keys.h"

namespace srps {
namespace {

template <class Visitor>
void forEachBucket(Visitor visit) {
  visit("identity", &Career::identity);
  visit("progress", &Career::progress);
  visit("stats", &Career::stats);
  visit("trophies", &Career::honours);
  visit("tournament", &Career::tournament);
  visit("world", &Career::world);
}

}  // namespace

Career CareerFile::load(const Journal& journal) {
  Career career;
  const CareerCodec codec(*content_);
  forEachBucket([&](std::string_view bucket, auto member) {
    const std::string key = keys::character(id_, bucket);
    readBucket(key, journal.get(key), [&](Archive& archive) { codec(archive, career.*member); });
  });
  if (const auto problem = inconsistencyIn(*content_, career)) {
    throw DataError(concat(keys::character(id_, "*"), ": ", *problem));
  }
  stored_ = career;
  return career;
}

Changes CareerFile::changesFor(const Career& career) {
  const bool isNew = !stored_;
  Career& stored = isNew ? stored_.emplace() : *stored_;
  const CareerCodec codec(*content_);
  Changes changes;
  forEachBucket([&](std::string_view bucket, auto member) {
    if (!isNew && stored.*member == career.*member) return;
    stored.*member = career.*member;
    changes[keys::character(id_, bucket)] =
        writeBucket([&](Archive& archive) { codec(archive, stored.*member); });
  });
  return changes;
}

Changes CareerFile::removal() const {
  Changes changes;
  forEachBucket([&](std::string_view bucket, auto) { changes[keys::character(id_, bucket)] = std::nullopt; });
  return changes;
}

}  // namespace srps
