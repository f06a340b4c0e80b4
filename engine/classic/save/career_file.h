#pragma once

#include "classic/career/state.h"
#include "classic/save/rulebooks.h"
#include "store/vault.h"

namespace srps {

/// A career and its six buckets. It remembers what it last read or wrote, and rewrites only what has changed.
class CareerFile {
 public:
  /// One that has not been stored yet. `content` is what its identity calls for.
  CareerFile(const Content& content, std::string id, Career begun)
      : career(std::move(begun)), content_(&content), id_(std::move(id)) {}

  /// Throws what readBucket does, or DataError if the buckets disagree.
  static CareerFile load(Rulebooks& rulebooks, const BucketSource& source, const std::string& id);
  static Unit unitOf(const std::string& id);

  const std::string& id() const { return id_; }
  const Content& content() const { return *content_; }

  /// The same career, yet to be stored under that id.
  CareerFile under(std::string id) const { return {content(), std::move(id), career}; }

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

/// A career's id that depends on nothing but `text`.
std::string idDerivedFrom(std::string_view text);

}  // namespace srps
