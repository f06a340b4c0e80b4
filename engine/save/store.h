#pragma once

#include <functional>
#include <map>
#include <optional>
#include <string>

namespace srps {

/// localStorage, or anything like it.
class KeyValueStore {
 public:
  virtual ~KeyValueStore() = default;

  virtual std::optional<std::string> get(const std::string& key) const = 0;
  /// False if the store is full or blocked, in which case the old value stays.
  virtual bool set(const std::string& key, const std::string& value) = 0;
  virtual bool remove(const std::string& key) = 0;
};

/// New values by key; an empty one removes its key.
using Changes = std::map<std::string, std::optional<std::string>, std::less<>>;

}  // namespace srps
