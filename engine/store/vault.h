#pragma once

#include "json/archive.h"
#include "store/backlog.h"

namespace srps {

/// Buckets that are opened, copied and recovered together: such as a career's six, or one alone.
struct Unit {
  std::string name;
  std::vector<std::string> keys;

  static Unit ofBucket(const std::string& key);
  bool operator==(const Unit&) const = default;
};

/// A unit that could not be opened.
struct Fault {
  enum class Kind : std::uint8_t { Absent, Damaged, Newer };

  Unit unit;
  Kind kind = Kind::Damaged;
  Message message;  ///< a sentence for the player
  Message detail;   ///< which bucket, and what is wrong with it
  bool hasGoodCopy = false;
};

/// The store, with what keeps saves from being lost in it: a last good copy of each unit, and a guard over
/// every unit that failed to open, so that nothing is written over bytes that might yet be saved.
class Vault {
 public:
  /// Reads a unit, and throws DataError if it cannot. It is told whether it is only trying the last good
  /// copy.
  using Loader = std::function<void(const BucketSource& source, bool isTrial)>;

  /// `tab` is for what there is no room for in `store`: see Backlog.
  Vault(KeyValueStore& store, KeyValueStore& tab) : backlog_(store, tab) {}

  std::vector<std::string> keys() const { return backlog_.keys(); }
  bool has(const std::string& key) const { return backlog_.get(key).has_value(); }
  bool hasCopy(const Unit& unit) const;
  /// Whichever of its buckets and its copy there are, sound or not.
  Buckets bytesOf(const Unit& unit) const;
  /// Every byte under our keys, sound or not.
  Buckets everything() const;

  /// Returns whether it opened; if not, it is among the faults. The fault's message is about `subject`.
  bool open(const Unit& unit, const Message& subject, const Loader& load);
  /// Loads the unit or else its last good copy, and notes no fault.
  void peek(const Unit& unit, const Loader& load) const;
  /// Loads what was set aside under that key, if it can be.
  void peekAside(const std::string& key, const Loader& load) const;
  /// Forgets whether it opened.
  void close(const Unit& unit);
  const std::vector<Fault>& faults() const { return faults_; }
  /// Null if it has none.
  const Fault* faultOf(const Unit& unit) const;

  /// All or nothing. Changes to a unit at fault are left out.
  void commit(Changes changes);
  /// False while closing the tab would lose something.
  bool isSaved() const { return backlog_.isSaved(); }
  bool isShortOfRoom() const { return backlog_.isShortOfRoom(); }

  /// Makes `buckets` the unit's last good copy, if there is room.
  void keepCopy(const Unit& unit, Buckets buckets);
  /// Makes room by dropping the unit's copy, but only if the unit opens just as it is stored.
  void spareCopy(const Unit& unit, const Loader& load);
  /// The changes that move the bytes of a unit at fault to a key of their own, and put its last good copy, or
  /// else nothing, in their place. It ends the fault.
  Changes setAside(const Fault& fault);
  /// Deletes a unit with its copy, even if there is no room for a journal.
  void erase(const Unit& unit);
  /// Removes a key from what is stored, ahead of any changes that are waiting for room.
  void removeNow(const std::string& key) { backlog_.removeNow({key}); }

 private:
  BucketSource source() const;
  /// Empty if the key has no sound pack.
  Buckets packAt(const std::string& key) const;

  Backlog backlog_;
  std::vector<Fault> faults_;
};

}  // namespace srps
