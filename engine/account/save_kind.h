#pragma once

#include "store/vault.h"

namespace srps {

/// What accounts, imports and the shelf know of a save, whatever its kind.
struct SaveSummary {
  std::string name{};            ///< "Alex"
  std::string picture{};         ///< a sprite
  std::vector<Message> facts{};  ///< a short line each
  Message progress{};            ///< "Season 2 of 10, 14 matches"
  std::vector<int> reach{};      ///< of two versions, the one with the greater is further on
  std::vector<std::string> achievements{};
};

class SaveKind;

/// A save that has opened. Two that hold the same have the same bytes.
struct Save {
  const SaveKind* kind = nullptr;
  std::string id;
  std::vector<std::string> bytes;  ///< of each of its kind's buckets
  SaveSummary summary;

  Unit unit() const;
  Buckets buckets() const;
  Changes changes() const;
  Save under(std::string otherId) const { return {kind, std::move(otherId), bytes, summary}; }
};

/// A mode's own saved data. Once it is known to Profiles, it is copied, recovered, exported and imported like
/// any other.
class SaveKind {
 public:
  enum class Scope : std::uint8_t {
    Character,  ///< an account lists up to three, by hexadecimal ids. Only one kind has this scope.
    Player,     ///< each account has at most one, and so has the guest: see PlayerSave
  };

  struct Layout {
    Scope scope = Scope::Player;
    std::string name;                    ///< its keys are srps_{name}_{id}, or srps_{name}_{id}_{bucket}
    Phrase subject;                      ///< "This career": what a fault's message is about
    std::vector<std::string> buckets{};  ///< none, if it has only one
  };

  explicit SaveKind(Layout layout) : layout_(std::move(layout)) {}
  virtual ~SaveKind() = default;

  const Layout& layout() const { return layout_; }
  std::string keyPrefix() const;
  Unit unitOf(const std::string& id) const;

  /// Throws what readBucket does.
  virtual Save read(const BucketSource& source, const std::string& id) const = 0;
  /// One save with whatever either has. Only the Player scope needs it.
  virtual Save merge(const Save& here, const Save&) const { return here; }
  /// If a file that is no save is something else of this mode's: what to tell the player. Otherwise empty.
  virtual Message recognise(std::string_view) const { return {}; }

 private:
  Layout layout_;
};

using SaveKinds = std::vector<const SaveKind*>;

/// Null if none has the Character scope.
const SaveKind* characterKindIn(const SaveKinds& kinds);

/// The id of a Player save: that of the account with the folded name, or else the guest's.
std::string playerSaveId(const std::optional<std::string>& folded);

/// A character's id that depends on nothing but `text`.
std::string idDerivedFrom(std::string_view text);

}  // namespace srps
