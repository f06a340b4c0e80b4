#pragma once

#include <memory>

#include "account/profiles.h"
#include "classic/content/rulebooks.h"
#include "classic/records/chronicle.h"

namespace srps {

/// It holds a career's secrets, so the build keeps its header from whatever uses this part.
class CareerFile;

/// One of the signed-in account's characters.
struct Character {
  std::string id;
  std::shared_ptr<CareerFile> file;  ///< null if it is among the faults

  /// What the player may know of it. There must be a file.
  Chronicle chronicle() const;
};

/// What a career starts with besides its identity.
struct CareerPrelude {
  std::optional<SparringMatch> sparring{};
  bool skipsLessonsHeard = false;
};

/// The signed-in account's careers, and play in the chosen one. Every change is stored before it returns.
class Careers final : public SaveHolder {
 public:
  Careers(Rulebooks& rulebooks, Profiles& profiles);

  const std::vector<Character>& all() const { return characters_; }
  /// Starts a career and chooses it. The name is as it was typed.
  Verdict create(Identity identity, std::uint64_t seed, CareerPrelude prelude = {});
  /// Why `create` would refuse it, whichever account it were for.
  Verdict check(const Identity& identity) const;
  /// The ids of Jessie's tutorials that the account has had, in any career.
  std::vector<std::string> lessonsHeard() const;
  void choose(std::size_t index);
  /// Null if there is none, or it could not be opened.
  const Character* chosen() const;

  /// Applies the action to the chosen career.
  Verdict play(const CareerAction& action, CareerEvents& events);
  /// The beat that Jessie is waiting to say; null if there is none or she is off.
  const Cue* nextCue() const;
  void dismissCue();
  /// The ids of the achievements that the latest action earned.
  const std::vector<std::string>& justEarned() const { return justEarned_; }

  const SaveKind& kind() const override { return *kind_; }
  void reopen() override;
  Buckets inHand() const override;

 private:
  void keepCopy(const CareerFile& file);

  Rulebooks& rulebooks_;
  Profiles& profiles_;
  std::unique_ptr<const SaveKind> kind_;
  std::vector<Character> characters_;
  std::vector<std::string> justEarned_;
};

}  // namespace srps
