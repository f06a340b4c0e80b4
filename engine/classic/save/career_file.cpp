#include "classic/save/career_file.h"

#include "classic/career/consistency.h"
#include "classic/save/career_codec.h"
#include "classic/save/migrations.h"
#include "store/bucket.h"
#include "store/keys.h"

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

std::string keyOf(std::string_view id, std::string_view bucket) {
  return concat(keys::prefix, CareerFile::layout().name, "_", id, "_", bucket);
}

}  // namespace

CareerFile CareerFile::load(Rulebooks& rulebooks, const BucketSource& source, const std::string& id) {
  CareerFile file(rulebooks.standard(), id, {});
  const BucketSource noting = [&](const std::string& key) {
    std::optional<std::string> json = source(key);
    if (json) file.buckets_[key] = *json;
    return json;
  };
  bool isCurrent = true;
  forEachBucket([&](std::string_view bucket, auto member) {
    int stored = format;
    readBucket(noting, keyOf(id, bucket), oldestCareerFormat, format, [&](Archive& archive, int version) {
      stored = version;
      CareerCodec(file.content())(archive, file.career.*member);
    });
    isCurrent = isCurrent && stored == format;
    // The identity comes first, and says which content the rest is read with.
    if (bucket != "identity") return;
    Identity& identity = file.career.identity;
    migrate(identity, stored);
    file.content_ = &rulebooks.get(identity.difficulty, identity.rulePack, identity.keptTuning);
  });
  if (const auto problem = inconsistencyIn(file.content(), file.career))
    throw DataError(keyOf(id, "*"), *problem);
  // One in an older format is written whole with its next change.
  if (isCurrent) file.stored_ = file.career;
  return file;
}

const SaveKind::Layout& CareerFile::layout() {
  static const SaveKind::Layout only = [] {
    SaveKind::Layout made{SaveKind::Scope::Character, "char", msg("This career")};
    forEachBucket([&](std::string_view bucket, auto) { made.buckets.emplace_back(bucket); });
    return made;
  }();
  return only;
}

Changes CareerFile::takeChanges() {
  const bool isNew = !stored_;
  Career& stored = isNew ? stored_.emplace() : *stored_;
  // Ten seasons of records are too long to compare after every throw, and no throw changes them.
  const bool isMidMatch =
      stored.progress.phase == CareerPhase::Match && career.progress.phase == CareerPhase::Match;
  Changes changes;
  forEachBucket([&](std::string_view bucket, auto member) {
    const bool mayHaveChanged = !isMidMatch || bucket == "tournament" || bucket == "trophies";
    if (!isNew && (!mayHaveChanged || stored.*member == career.*member)) return;
    stored.*member = career.*member;
    const std::string key = keyOf(id_, bucket);
    changes[key] = buckets_[key] =
        writeBucket(format, [&](Archive& archive) { CareerCodec{content()}(archive, stored.*member); });
  });
  return changes;
}

}  // namespace srps
