#include "store/backlog.h"

#include <utility>

#include "core/checksum.h"
#include "json/codecs.h"
#include "store/keys.h"

namespace srps {
namespace {

void describeNote(Archive& archive, std::uint64_t& base, Changes& changes) {
  archive.field("base", base, codec::word);
  archive.field("changes", changes, codec::changeList);
}

}  // namespace

Backlog::Backlog(KeyValueStore& store, KeyValueStore& tab)
    : journal_(store), tab_(tab), hasNote_(tab.get(keys::unsaved).has_value()) {
  if (hasNote_) takeUpNote();
}

std::optional<std::string> Backlog::get(const std::string& key) const {
  return waiting_.contains(key) ? waiting_.at(key) : journal_.get(key);
}

void Backlog::commit(const Changes& changes) {
  overlay(waiting_, changes);
  for (const auto& [key, value] : changes) {
    if (journal_.get(key) == value) waiting_.erase(key);
  }
  if (journal_.commit(waiting_)) {
    waiting_.clear();
    base_.reset();
    if (std::exchange(hasNote_, false)) tab_.remove(keys::unsaved);
    return;
  }
  std::uint64_t madeOver = base();
  tab_.set(keys::unsaved,
           Archive::write([&](Archive& archive) { describeNote(archive, madeOver, waiting_); }));
  hasNote_ = true;
}

bool Backlog::removeNow(const std::vector<std::string>& unwanted) {
  const bool isRemoved = journal_.removeNow(unwanted);
  base_.reset();
  commit({});
  return isRemoved;
}

void Backlog::setIfRoom(const std::string& key, const std::string& value) {
  if (isSaved()) journal_.setIfRoom(key, value);
}

void Backlog::takeUpNote() {
  std::uint64_t madeOver = 0;
  Changes noted;
  try {
    Archive::read(keys::unsaved, *tab_.get(keys::unsaved),
                  [&](Archive& archive) { describeNote(archive, madeOver, noted); });
  } catch (const DataError&) {
    noted.clear();
  }
  commit(madeOver == base() ? noted : Changes());
}

std::uint64_t Backlog::base() {
  if (base_) return *base_;
  Checksum sum;
  for (const std::string& key : journal_.keys()) {
    if (key.starts_with(keys::copyPrefix)) continue;
    sum.addText(key);
    sum.addText(journal_.get(key).value_or(""));
  }
  return *(base_ = sum.value());
}

}  // namespace srps
