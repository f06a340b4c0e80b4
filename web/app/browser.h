#pragma once

#include "account/names.h"
#include "platform/bridge.h"
#include "store/store.h"

// The browser, in the forms that the engine asks for.
namespace srps::web {

class BrowserStore final : public KeyValueStore {
 public:
  explicit BrowserStore(bridge::Area area) : area_(area) {}

  std::optional<std::string> get(const std::string& key) const override {
    return bridge::getItem(area_, key);
  }
  bool set(const std::string& key, const std::string& value) override {
    return bridge::setItem(area_, key, value);
  }
  bool remove(const std::string& key) override { return bridge::removeItem(area_, key); }
  std::vector<std::string> keys() const override { return bridge::keysIn(area_); }

 private:
  bridge::Area area_;
};

inline Name readNameInBrowser(const std::string& typed) {
  bridge::TypedName name = bridge::readName(typed);
  return {std::move(name.text), std::move(name.folded), name.length};
}

}  // namespace srps::web
