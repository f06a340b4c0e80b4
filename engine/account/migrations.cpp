#include "account/migrations.h"

#include "account/keys.h"
#include "account/survey.h"
#include "json/codecs.h"

namespace srps {

Changes shareOutDaily(const Vault& vault, const Meta& meta) {
  if (meta.sharedDaily.empty()) return {};
  Changes changes{{keys::meta, encodeBucket(meta)}};
  const std::string bucket = writeBucket(
      deviceFormat, [&](Archive& archive) { archive.put("daily", meta.sharedDaily, codec::rawJson); });
  const auto give = [&](const std::optional<std::string>& player) {
    const std::string key = "srps_side_" + playerSaveId(player);
    if (!vault.has(key)) changes[key] = bucket;
  };
  give(std::nullopt);
  for (const std::string& name : accountsIn(vault)) give(name);
  return changes;
}

}  // namespace srps
