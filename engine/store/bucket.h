#pragma once

#include "json/archive.h"
#include "store/store.h"

namespace srps {

/// A bucket that a later release wrote. Unlike a damaged one, it is probably whole.
class NewerVersionError : public DataError {
 public:
  using DataError::DataError;
};

class AbsentError : public DataError {
 public:
  using DataError::DataError;
};

/// Each bucket carries the version of its format, so that each can be judged alone.
std::string writeBucket(int version, const Archive::Description& describe);

/// For a bucket whose format has changed: `describe` is told which of them it is in.
void readBucket(const BucketSource& source, const std::string& key, int oldestVersion, int version,
                const std::function<void(Archive&, int)>& describe);

/// Throws AbsentError, NewerVersionError, or DataError if it is damaged.
void readBucket(const BucketSource& source, const std::string& key, int version,
                const Archive::Description& describe);

namespace codec {

/// An object of buckets by key, each as a string of its bytes. Reading also takes what wholeBuckets writes.
void bucketBytes(Archive& archive, Buckets& buckets);
/// Only writes. For people to read: each bucket, which is sound, is written as the value that it holds.
void wholeBuckets(Archive& archive, Buckets& buckets);

}  // namespace codec
}  // namespace srps
