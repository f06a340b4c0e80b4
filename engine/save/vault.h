#pragma once

#include <set>

#include "json/archive.h"
#include "save/journal.h"

namespace srps {

/// Buckets that are opened, copied and recovered together: a career's six, or any other one alone.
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
  std::string message;  ///< a sentence for the player
  std::string detail;   ///< which bucket, and what is wrong with it
  bool hasGoodCopy = false;
};

/// The store, with what keeps careers from being lost in it: a last good copy of each unit, and a guard over
/// every unit that failed to open, so that nothing is written over bytes that might yet be saved.
class Vault {
 public:
  /// Reads a unit, and throws DataError if it cannot. It is told whether it is only trying the last good
  /// copy.
  using Loader = std::function<void(const BucketSource& source, bool isTrial)>;

  explicit Vault(KeyValueStore& store) : journal_(store) {}

  std::vector<std::string> keys() const { return journal_.keys(); }
  bool has(const std::string& key) const { return journal_.get(key).has_value(); }
  bool hasCopy(const Unit& unit) const;
  /// Every byte under our keys, sound or not.
  Buckets everything() const;

  /// Returns whether it opened; if not, it is among the faults. `what` starts the fault's message.
  bool open(const Unit& unit, std::string_view what, const Loader& load);
  /// Forgets whether it opened.
  void close(const Unit& unit);
  const std::vector<Fault>& faults() const { return faults_; }
  /// Null if it has none.
  const Fault* faultOf(const Unit& unit) const;

  /// All or nothing. Changes to a unit at fault are left out. Copies of sound units give way if room is
  /// short.
  void commit(Changes changes);
  /// False while a reload would lose something.
  bool isSaved() const { return journal_.isSaved(); }

  /// Makes `buckets` the unit's last good copy, if there is room.
  void keepCopy(const Unit& unit, Buckets buckets);
  /// The changes that move the bytes of a unit at fault to a key of their own, and put its last good copy, or
  /// else nothing, in their place. It ends the fault.
  Changes setAside(const Fault& fault);
  /// Deletes a unit with its copy and whatever was set aside from it, together with `changes`.
  void remove(const Unit& unit, Changes changes);

 private:
  std::optional<Buckets> copyOf(const Unit& unit) const;

  Journal journal_;
  std::vector<Fault> faults_;
  std::set<std::string> spareCopies_;  // the keys of the copies of units that are known to be sound
};

}  // namespace srps
