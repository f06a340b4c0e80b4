#include "store/journal.h"

#include <vector>

#include "json/codecs.h"
#include "store/keys.h"

namespace srps {
namespace {

using Entry = std::pair<std::string, std::optional<std::string>>;

void entry(Archive& archive, Entry& value) {
  archive.field("key", value.first, codec::Text{4096});
  if (!value.first.starts_with(keys::prefix)) archive.fail(msg("names a key that is not ours"));
  archive.field("value", value.second, codec::orNull(codec::anyText));
}

/// A journal that cannot be read was never acted on, so it counts as empty.
Changes decode(const std::string& json) {
  Changes changes;
  try {
    Archive::read(keys::journal, json, [&](Archive& archive) { codec::changeList(archive, changes); });
  } catch (const DataError&) {
    return {};
  }
  return changes;
}

}  // namespace

void codec::changeList(Archive& archive, Changes& changes) {
  std::vector<Entry> entries(changes.begin(), changes.end());
  listOf(entry)(archive, entries);
  if (archive.isReading()) changes = {entries.begin(), entries.end()};
}

Journal::Journal(KeyValueStore& store) : store_(store) {
  if (const std::optional<std::string> journal = store_.get(keys::journal)) journaled_ = decode(*journal);
  replay();
}

std::optional<std::string> Journal::get(const std::string& key) const {
  return journaled_ && journaled_->contains(key) ? journaled_->at(key) : store_.get(key);
}

std::vector<std::string> Journal::keys() const {
  std::vector<std::string> found = journaled_ ? keysAfter(store_.keys(), *journaled_) : store_.keys();
  std::erase_if(found, [](const std::string& key) {
    return !key.starts_with(keys::prefix) || key == keys::journal || key == keys::unsaved;
  });
  return found;
}

bool Journal::commit(const Changes& changes) {
  replay();
  if (changes.empty()) return true;
  // One write is atomic by itself, unless an older journal would be replayed over it.
  if (changes.size() == 1 && isSettled()) return write(changes.begin()->first, changes.begin()->second);
  Changes all = journaled_.value_or(Changes());
  overlay(all, changes);
  if (!record(std::move(all))) return false;
  replay();
  return true;
}

bool Journal::removeNow(const std::vector<std::string>& unwanted) {
  for (const std::string& key : unwanted) {
    if (!store_.remove(key)) return false;
    if (!journaled_ || !journaled_->contains(key)) continue;
    Changes rest = *journaled_;
    rest.erase(key);
    if (!record(std::move(rest))) return false;
  }
  return true;
}

void Journal::setIfRoom(const std::string& key, const std::string& value) {
  if (isSettled()) store_.set(key, value);
}

bool Journal::write(const std::string& key, const std::optional<std::string>& value) {
  return value ? store_.set(key, *value) : store_.remove(key);
}

bool Journal::record(Changes changes) {
  const std::string json = Archive::write([&](Archive& archive) { codec::changeList(archive, changes); });
  if (!store_.set(keys::journal, json)) return false;
  journaled_ = std::move(changes);
  return true;
}

void Journal::replay() {
  if (isSettled()) return;
  // A write that does not fit at first may fit once the others have made room.
  std::vector<Entry> tooBig;
  for (const auto& [key, value] : *journaled_) {
    if (!write(key, value)) tooBig.emplace_back(key, value);
  }
  const auto isWritten = [&](const Entry& each) { return write(each.first, each.second); };
  if (std::ranges::all_of(tooBig, isWritten) && store_.remove(keys::journal)) journaled_.reset();
}

}  // namespace srps
