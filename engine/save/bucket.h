#pragma once

#include <optional>
#include <string>

#include "json/archive.h"

namespace srps {

/// The format of every bucket. Each one carries it, so each can be judged alone.
inline constexpr int schemaVersion = 1;

/// A bucket that a later release wrote. Unlike a damaged one, it is probably whole.
class NewerVersionError : public DataError {
 public:
  using DataError::DataError;
};

std::string writeBucket(const Archive::Description& describe);

/// Throws NewerVersionError, or DataError if the bucket is missing or damaged.
void readBucket(const std::string& key, const std::optional<std::string>& json,
                const Archive::Description& describe);

}  // namespace srps
