#pragma once

#include "json/archive.h"
#include "store/store.h"

namespace srps {

/// The format of every bucket. Each one carries it, so each can be judged and migrated alone.
inline constexpr int schemaVersion = 2;

/// A bucket that a later release wrote. Unlike a damaged one, it is probably whole.
class NewerVersionError : public DataError {
 public:
  using DataError::DataError;
};

class AbsentError : public DataError {
 public:
  using DataError::DataError;
};

std::string writeBucket(const Archive::Description& describe);

/// `describe` sees the bucket in today's format. Throws AbsentError, NewerVersionError, or DataError if it is
/// damaged.
void readBucket(const BucketSource& source, const std::string& key, const Archive::Description& describe);

/// For a type that has a `describe`.
template <class Bucket>
std::string encodeBucket(Bucket bucket) {
  return writeBucket([&](Archive& archive) { describe(archive, bucket); });
}

template <class Bucket>
Bucket decodeBucket(const BucketSource& source, const std::string& key) {
  Bucket bucket;
  readBucket(source, key, [&](Archive& archive) { describe(archive, bucket); });
  return bucket;
}

namespace codec {

/// An object of buckets by key, each as a string of its bytes. Reading also takes what wholeBuckets writes.
void bucketBytes(Archive& archive, Buckets& buckets);
/// Only writes. For people to read: each bucket, which is sound, is written as the value that it holds.
void wholeBuckets(Archive& archive, Buckets& buckets);

}  // namespace codec
}  // namespace srps
