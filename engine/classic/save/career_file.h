#pragma once

#include "account/save_kind.h"
#include "classic/career/state.h"
#include "classic/content/rulebooks.h"

namespace srps {

/// A career and its six buckets. It remembers what it last read or wrote, and rewrites only what has changed.
class CareerFile {
 public:
  static constexpr int format = 3;

  /// One that has not been stored yet. `content` is what its identity calls for.
  CareerFile(const Content& content, std::string id, Career begun)
      : career(std::move(begun)), content_(&content), id_(std::move(id)) {}

  /// Throws what readBucket does, or DataError if the buckets disagree.
  static CareerFile load(Rulebooks& rulebooks, const BucketSource& source, const std::string& id);
  static const SaveKind::Layout& layout();

  const std::string& id() const { return id_; }
  const Content& content() const { return *content_; }

  /// What to commit so that `career` is what loads next.
  Changes takeChanges();
  /// As they were last read or taken.
  const Buckets& buckets() const { return buckets_; }

  Career career;

 private:
  const Content* content_;
  std::string id_;
  std::optional<Career> stored_;
  Buckets buckets_;
};

}  // namespace srps
