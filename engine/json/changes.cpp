#include "json/changes.h"

#include <nlohmann/json.hpp>

#include "core/text.h"

namespace srps {
namespace {

using Json = nlohmann::ordered_json;

// NOLINTNEXTLINE(misc-no-recursion): it goes no deeper than `before`, which is our own data
void addDifferences(const std::string& path, const Json& before, const Json& after,
                    std::vector<Difference>& found) {
  if (before.is_object() && after.is_object()) {
    for (const auto& entry : after.items()) {
      const std::string inner = path.empty() ? entry.key() : concat(path, ".", entry.key());
      addDifferences(inner, before.value(entry.key(), Json()), entry.value(), found);
    }
  } else if (before.is_array() && after.is_array() && before.size() == after.size() && !after.empty() &&
             after[0].is_object()) {
    for (std::size_t index = 0; index < after.size(); ++index)
      addDifferences(concat(path, "[", index, "]"), before[index], after[index], found);
  } else if (before.dump() != after.dump()) {
    found.push_back({path, before.dump(), after.dump()});
  }
}

}  // namespace

std::string patched(std::string_view json, std::string_view patch) {
  Json document = Json::parse(json);
  document.merge_patch(Json::parse(patch));
  return document.dump();
}

std::vector<Difference> differencesBetween(std::string_view before, std::string_view after) {
  std::vector<Difference> found;
  addDifferences("", Json::parse(before), Json::parse(after), found);
  return found;
}

}  // namespace srps
