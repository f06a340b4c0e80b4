#include "save/journal.h"

#include <vector>

#include "json/codecs.h"
#include "save/keys.h"

namespace srps {
namespace {

using Entry = std::pair<std::string, std::optional<std::string>>;

void entry(Archive& archive, Entry& value) {
  archive.field("key", value.first, codec::Text{4096});
  if (!value.first.starts_with(keys::prefix)) archive.fail("names a key that is not ours");
  archive.field("value", value.second, codec::orNull(codec::Text{Archive::maxBytes}));
}

std::string encode(const Changes& changes) {
  std::vector<Entry> entries(changes.begin(), changes.end());
  return Archive::write([&](Archive& archive) { codec::listOf(entry)(archive, entries); });
}

/// A journal that cannot be read was never acted on, so it counts as empty.
Changes decode(const std::string& json) {
  std::vector<Entry> entries;
  try {
    Archive::read(keys::journal, json, [&](Archive& archive) { codec::listOf(entry)(archive, entries); });
  } catch (const DataError&) {
    return {};
  }
  return {entries.begin(), entries.end()};
}

}  // namespace

Journal::Journal(KeyValueStore& store) : store_(store) {
  if (const std::optional<std::string> journal = store_.get(keys::journal)) {
    pending_ = decode(*journal);
    journalStored_ = true;
    applyPending();
  }
}

std::optional<std::string> Journal::get(const std::string& key) const {
  const auto change = pending_.find(key);
  return change != pending_.end() ? change->second : store_.get(key);
}

std::vector<std::string> Journal::keys() const {
  std::vector<std::string> found = store_.keys();
  std::erase_if(found, [&](const std::string& key) {
    return !key.starts_with(keys::prefix) || key == keys::journal || pending_.contains(key);
  });
  for (const auto& [key, value] : pending_) {
    if (value) found.push_back(key);
  }
  return found;
}

void Journal::commit(const Changes& changes) {
  for (const auto& [key, value] : changes) pending_[key] = value;
  if (pending_.empty()) return;
  saved_ = false;
  flush();
}

void Journal::removeNow(const std::vector<std::string>& unwanted) {
  for (const std::string& key : unwanted) store_.remove(key);
  commit({});
}

void Journal::setIfRoom(const std::string& key, const std::string& value) {
  if (pending_.empty()) store_.set(key, value);
}

void Journal::flush() {
  // One write is atomic by itself, unless an older journal would be replayed over it.
  if (pending_.size() == 1 && !journalStored_) {
    saved_ = applyPending();
  } else if (store_.set(keys::journal, encode(pending_))) {
    journalStored_ = true;
    saved_ = true;
    applyPending();
  }
}

bool Journal::applyPending() {
  for (const auto& [key, value] : pending_) {
    if (!(value ? store_.set(key, *value) : store_.remove(key))) return false;
  }
  if (journalStored_ && !store_.remove(keys::journal)) return false;
  journalStored_ = false;
  pending_.clear();
  return true;
}

}  // namespace srps
