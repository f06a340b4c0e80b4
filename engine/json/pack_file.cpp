#include "json/pack_file.h"

#include "json/codecs.h"
#include "json/handwriting.h"

namespace srps {
namespace {

constexpr std::string_view kindKey = "srps";

bool namesRulePack(std::string_view kind) { return matchesInAnyCase(kind, "rule-pack"); }

bool saysItIsRulePack(Archive& archive) {
  std::string kind;
  if (archive.isObject()) archive.sparseField(kindKey, kind, codec::Text{});
  return namesRulePack(kind);
}

}  // namespace

void readPackHeader(Archive& archive, RulePack& pack) {
  if (!saysItIsRulePack(archive)) archive.fail(msg(R"(is not a rule pack: it lacks "srps": "rule-pack")"));
  archive.raw(pack.json);
  if (pack.json.size() > maxRulePackBytes) archive.fail(msg("holds more than 256 KB"));
  std::string unused;
  archive.sparseField("$schema", unused, codec::Text{});
  archive.field("name", pack.name, codec::Text{200});
}

bool passOver(Archive& archive, std::string_view key) {
  std::string unread;
  archive.sparseField(key, unread, codec::rawJson);
  return !unread.empty();
}

bool claimsToBeRulePack(std::string_view bytes) {
  std::optional<bool> claims;
  try {
    Archive::readHandwritten("file", bytes, [&](Archive& archive) { claims = saysItIsRulePack(archive); });
  } catch (const DataError&) {
    // Once the claim has been read, the only complaint is of the keys that were not.
    if (!claims) claims = namesRulePack(wordAfterKey(bytes, kindKey));
  }
  return claims.value_or(false);
}

}  // namespace srps
