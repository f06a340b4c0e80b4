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
  void commit(const Changes& changes);

  /// False while a reload would lose something.
  bool isSaved() const { return saved_; }
  /// From now on, keeps all changes in memory and leaves the store as it is.
  void stopWriting() { writing_ = false; }

 private:
  void flush();
  bool applyPending();

  KeyValueStore& store_;
  Changes pending_;
  bool journalStored_ = false;
  bool saved_ = true;
  bool writing_ = true;
};

}  // namespace srps
