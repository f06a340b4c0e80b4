#include "save/store.h"

namespace srps {

std::optional<std::string> MemoryStore::get(const std::string& key) const { return sourceOf(values)(key); }

bool MemoryStore::set(const std::string& key, const std::string& value) {
  values[key] = value;
  return true;
}

bool MemoryStore::remove(const std::string& key) {
  values.erase(key);
  return true;
}

std::vector<std::string> MemoryStore::keys() const {
  std::vector<std::string> found;
  for (const auto& [key, value] : values) found.push_back(key);
  return found;
}

BucketSource sourceOf(const Buckets& buckets) {
  return [&buckets](const std::string& key) {
    const auto found = buckets.find(key);
    return found != buckets.end() ? std::optional(found->second) : std::nullopt;
  };
}

}  // namespace srps
