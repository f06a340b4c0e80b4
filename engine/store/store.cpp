#include "store/store.h"

#include <set>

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

Buckets gather(const BucketSource& source, const std::vector<std::string>& keys) {
  Buckets buckets;
  for (const std::string& key : keys) {
    if (std::optional<std::string> value = source(key)) buckets[key] = std::move(*value);
  }
  return buckets;
}

void overlay(Changes& changes, const Changes& later) {
  for (const auto& [key, value] : later) changes[key] = value;
}

std::vector<std::string> keysAfter(const std::vector<std::string>& keys, const Changes& changes) {
  std::set<std::string> found(keys.begin(), keys.end());
  for (const auto& [key, value] : changes) {
    if (value) {
      found.insert(key);
    } else {
      found.erase(key);
    }
  }
  return {found.begin(), found.end()};
}

}  // namespace srps
