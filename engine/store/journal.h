#pragma once

#include "json/archive.h"
#include "store/store.h"

namespace srps {

/// Makes changes to several keys all or nothing, on a store that has no transactions.
///
/// The changes go to one journal key first, then to their own keys, and then the journal is removed. Until
/// that has worked, reads see through the journal. What is read here is what a new visit would find.
class Journal {
 public:
  /// Replays any journal that it finds.
  explicit Journal(KeyValueStore& store);

  std::optional<std::string> get(const std::string& key) const;
  /// Every key of ours that has a value, in order, but for the journal's own.
  std::vector<std::string> keys() const;

  /// False if there is no room, and then nothing has changed.
  bool commit(const Changes& changes);
  /// Removes keys one by one, outside any change. It is how room is made when even the journal does not fit.
  bool removeNow(const std::vector<std::string>& unwanted);
  /// For a value that can be done without.
  void setIfRoom(const std::string& key, const std::string& value);
  /// False while a change is in the journal only, where it takes twice its room.
  bool isSettled() const { return !journaled_; }

 private:
  bool write(const std::string& key, const std::optional<std::string>& value);
  bool record(Changes changes);
  void replay();

  KeyValueStore& store_;
  std::optional<Changes> journaled_;
};

namespace codec {
/// A list of keys, all of them ours, each with its value or null.
void changeList(Archive& archive, Changes& changes);
}  // namespace codec

}  // namespace srps
