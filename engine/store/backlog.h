#pragma once

#include <cstdint>

#include "store/journal.h"

namespace srps {

/// The store as the game sees it: what is stored, under the changes that there has been no room for.
///
/// Those are tried again with each commit, so play goes on while storage is full or blocked. They are also
/// noted in the tab's own store, which outlasts a reload and goes to a tab that takes over. A note is taken
/// up only on top of the very bytes that it was made over.
class Backlog {
 public:
  Backlog(KeyValueStore& store, KeyValueStore& tab);

  std::optional<std::string> get(const std::string& key) const;
  std::vector<std::string> keys() const { return keysAfter(journal_.keys(), waiting_); }
  const Journal& stored() const { return journal_; }

  void commit(const Changes& changes);
  /// Takes keys out of what is stored, and tries the waiting changes again. False if the store refused.
  bool removeNow(const std::vector<std::string>& unwanted);
  /// For a value that can be done without. It is skipped while anything else is waiting.
  void setIfRoom(const std::string& key, const std::string& value);

  /// False while closing the tab would lose something.
  bool isSaved() const { return waiting_.empty(); }
  bool isShortOfRoom() const { return !isSaved() || !journal_.isSettled(); }

 private:
  void takeUpNote();
  std::uint64_t base();

  Journal journal_;
  KeyValueStore& tab_;
  Changes waiting_;
  std::optional<std::uint64_t> base_;  // a checksum of what is stored, until that changes
  bool hasNote_;
};

}  // namespace srps
