#pragma once

#include <functional>
#include <map>
#include <optional>
#include <string>
#include <vector>

namespace srps {

/// localStorage, or anything like it.
class KeyValueStore {
 public:
  virtual ~KeyValueStore() = default;

  virtual std::optional<std::string> get(const std::string& key) const = 0;
  /// False if the store is full or blocked, in which case the old value stays.
  virtual bool set(const std::string& key, const std::string& value) = 0;
  virtual bool remove(const std::string& key) = 0;
  /// Other sites' keys too.
  virtual std::vector<std::string> keys() const = 0;
};

/// New values by key; an empty one removes its key.
using Changes = std::map<std::string, std::optional<std::string>, std::less<>>;

/// Stored text by key.
using Buckets = std::map<std::string, std::string>;

/// Wherever buckets are read from: the store, a last good copy or a file.
using BucketSource = std::function<std::optional<std::string>(const std::string& key)>;

/// A store that lasts as long as the object does.
class MemoryStore : public KeyValueStore {
 public:
  std::optional<std::string> get(const std::string& key) const override;
  bool set(const std::string& key, const std::string& value) override;
  bool remove(const std::string& key) override;
  std::vector<std::string> keys() const override;

  Buckets values;
};

/// It refers to `buckets`.
BucketSource sourceOf(const Buckets& buckets);
/// Those of `keys` that the source has.
Buckets gather(const BucketSource& source, const std::vector<std::string>& keys);

/// Adds `later` to `changes`, in place of any to the same keys.
void overlay(Changes& changes, const Changes& later);
/// Which keys there are once the changes are made, in order.
std::vector<std::string> keysAfter(const std::vector<std::string>& keys, const Changes& changes);

}  // namespace srps
