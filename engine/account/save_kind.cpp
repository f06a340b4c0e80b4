#include "account/save_kind.h"

#include <algorithm>

#include "core/checksum.h"
#include "store/keys.h"

namespace srps {

Unit Save::unit() const { return kind->unitOf(id); }

Buckets Save::buckets() const {
  Buckets found;
  for (const std::string& key : unit().keys) found.emplace(key, bytes[found.size()]);
  return found;
}

Changes Save::changes() const {
  const Buckets all = buckets();
  return {all.begin(), all.end()};
}

std::string SaveKind::keyPrefix() const { return concat(keys::prefix, layout_.name, "_"); }

Unit SaveKind::unitOf(const std::string& id) const {
  Unit unit = Unit::ofBucket(keyPrefix() + id);
  if (!layout_.buckets.empty()) unit.keys.clear();
  for (const std::string& bucket : layout_.buckets) unit.keys.push_back(concat(keyPrefix(), id, "_", bucket));
  return unit;
}

const SaveKind* characterKindIn(const SaveKinds& kinds) {
  const auto found = std::ranges::find_if(
      kinds, [](const SaveKind* kind) { return kind->layout().scope == SaveKind::Scope::Character; });
  return found != kinds.end() ? *found : nullptr;
}

std::string playerSaveId(const std::optional<std::string>& folded) {
  return folded ? "of_" + *folded : "guest";
}

std::string idDerivedFrom(std::string_view text) {
  Checksum sum;
  sum.addText(text);
  return toHex(sum.value());
}

}  // namespace srps
