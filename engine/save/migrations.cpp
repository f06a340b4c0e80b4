#include "save/migrations.h"

#include <array>
#include <span>

#include "save/bucket.h"
#include "save/keys.h"

namespace srps {
namespace {

/// Format 1 had one difficulty.
void toFormat2(std::string_view key, Archive& bucket) {
  if (key.starts_with(keys::characterPrefix) && key.ends_with("_identity"))
    bucket.supply("difficulty", R"("normal")");
}

/// The first leads from format 1. Each format has its fixtures in tests/fixtures/saves/.
constexpr std::array steps{toFormat2};
static_assert(steps.size() == schemaVersion - 1);

}  // namespace

void migrate(std::string_view key, Archive& bucket, int version) {
  for (const auto step : std::span(steps).subspan(version - 1)) step(key, bucket);
}

}  // namespace srps
