#pragma once

#include "json/archive.h"

namespace srps {

/// Brings a bucket that has just been parsed from `version` up to schemaVersion, a step at a time. The stored
/// bytes stay as they are until the bucket next changes.
void migrate(std::string_view key, Archive& bucket, int version);

}  // namespace srps
