#pragma once

#include <optional>
#include <string>

#include "career/state.h"
#include "save/journal.h"

namespace srps {

/// One character's six buckets. It remembers what it last read or wrote, and rewrites only what has changed.
class CareerFile {
 public:
  CareerFile(const Content& content, std::string id) : content_(&content), id_(std::move(id)) {}

  const std::string& id() const { return id_; }

  /// Throws NewerVersionError, or DataError if a bucket is missing or damaged or the buckets disagree.
  Career load(const Journal& journal);
  /// What to commit so that `career` is what loads next.
  Changes changesFor(const Career& career);
  Changes removal() const;

 private:
  const Content* content_;
  std::string id_;
  std::optional<Career> stored_;
};

}  // namespace srps
