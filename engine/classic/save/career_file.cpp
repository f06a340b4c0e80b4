#include "classic/save/career_file.h"

#include "classic/career/consistency.h"
#include "core/checksum.h"
#include "store/bucket.h"
#include "classic/save/career_codec.h"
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

}  // namespace

CareerFile CareerFile::load(Rulebooks& rulebooks, const BucketSource& source, const std::string& id) {
  CareerFile file(rulebooks.standard(), id, {});
  const BucketSource noting = [&](const std::string& key) {
    std::optional<std::string> json = source(key);
    if (json) file.buckets_[key] = *json;
    return json;
  };
  forEachBucket([&](std::string_view bucket, auto member) {
    readBucket(noting, keys::character(id, bucket),
               [&](Archive& archive) { CareerCodec(file.content())(archive, file.career.*member); });
    // The identity comes first, and says which content the rest is read with.
    if (bucket == "identity")
      file.content_ = &rulebooks.get(file.career.identity.difficulty, file.career.identity.rulePack);
  });
  if (const auto problem = inconsistencyIn(file.content(), file.career))
    throw DataError(concat(keys::character(id, "*"), ": ", *problem));
  file.stored_ = file.career;
  return file;
}

Unit CareerFile::unitOf(const std::string& id) {
  Unit unit{"char_" + id, {}};
  forEachBucket([&](std::string_view bucket, auto) { unit.keys.push_back(keys::character(id, bucket)); });
  return unit;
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
    const std::string key = keys::character(id_, bucket);
    changes[key] = buckets_[key] =
        writeBucket([&](Archive& archive) { CareerCodec{content()}(archive, stored.*member); });
  });
  return changes;
}

std::string idDerivedFrom(std::string_view text) {
  Checksum sum;
  sum.addText(text);
  return toHex(sum.value());
}

}  // namespace srps
