#pragma once

#include "save/store.h"

namespace srps {

/// Makes changes to several keys all or nothing, on a store that has no transactions.
///
/// The changes go to one journal key first, then to their own keys, and then the journal is removed. A
/// journal that is found at start-up is replayed. Whatever cannot be stored stays readable here and is tried
/// again with the next commit, so play goes on when storage is full or blocked.
class Journal {
 public:
  explicit Journal(KeyValueStore& store);

  std::optional<std::string> get(const std::string& key) const;
  /// Every key of ours that has a value, but for the journal's own.
  std::vector<std::string> keys() const;
  void commit(const Changes& changes);
  /// Removes keys at once, outside any change. It is how room is made when even the journal does not fit.
  void removeNow(const std::vector<std::string>& unwanted);
  /// For a value that can be done without. It is skipped while anything else is waiting to be stored.
  void setIfRoom(const std::string& key, const std::string& value);

  /// False while a reload would lose something.
  bool isSaved() const { return saved_; }

 private:
  void flush();

  bool applyPending();

  KeyValueStore& store_;
  Changes pending_;
  bool journalStored_ = false;
  bool saved_ = true;
};

}  // namespace srps
