#pragma once

#include "career/career.h"
#include "save/names.h"
#include "save/save_file.h"

namespace srps {

/// One of the signed-in account's characters.
struct Character {
  std::string id;
  std::optional<CareerFile> file;  ///< empty if it is among the faults
};

/// What becomes of a character who is both in a file and in the account that it is imported into.
enum class OnClash : std::uint8_t { KeepBoth, Replace };

/// The accounts on this device, who is signed in, and their careers. Every change is stored before it
/// returns. Its parts are defined in profiles/, a file for each heading below.
class Profiles {
 public:
  Profiles(Rulebooks& rulebooks, KeyValueStore& store, NameReader readName);

  // The device.

  /// False while storage is full or blocked.
  bool isSaved() const { return vault_.isSaved(); }
  const DeviceSettings& settings() const { return meta_.settings; }
  void setSettings(const DeviceSettings& settings);
  const DailyRecord& daily() const { return meta_.daily; }
  void noteDaily(int day, const Contest& attempt);

  /// What could not be opened: the device's own buckets, any account, and the signed-in account's careers.
  const std::vector<Fault>& faults() const { return vault_.faults(); }
  const Fault* faultOf(const Character& character) const {
    return vault_.faultOf(CareerFile::unitOf(character.id));
  }
  /// Sets the faulty bytes aside, and goes on from the last good copy or, if there is none, without them.
  void recover(std::size_t fault);

  // Accounts.

  bool hasAccounts() const { return !meta_.accounts.empty(); }
  Complaint checkNewUsername(const std::string& typed) const;
  /// Makes the account and signs it in.
  Complaint createAccount(const std::string& typed, const PasswordHash& password);
  /// Fills `recipe` with the salt and iterations to hash an attempt with.
  Complaint findAccount(const std::string& typed, PasswordHash& recipe) const;
  Complaint signIn(const std::string& typed, const std::string& attemptHash);
  /// Replaces the password and signs in. Anyone at the device may: a forgotten password must not cost a
  /// career.
  Complaint resetPassword(const std::string& typed, const PasswordHash& password);
  void signOut();
  /// Null when nobody is signed in.
  const Account* account() const { return session_.account ? &accounts_.at(*session_.account) : nullptr; }

  // Characters.

  const std::vector<Character>& characters() const { return characters_; }
  Complaint checkRoomForCharacter() const;
  /// Starts a career and chooses it. The name is as it was typed, and any rule pack is sound.
  Complaint createCharacter(Identity identity, std::uint64_t seed);
  void chooseCharacter(std::size_t index);
  void deleteCharacter(std::size_t index);

  /// The chosen character's; null if there is none or it could not be opened.
  const CareerFile* chosen() const;
  const Career* career() const { return chosen() != nullptr ? &chosen()->career : nullptr; }
  /// Applies the action to `career()`.
  Verdict play(const CareerAction& action, CareerEvents& events);
  /// The beat that Jessie is waiting to say to `career()`; null if there is none or she is off.
  const Cue* nextCue() const;
  void dismissCue();
  /// The ids of the achievements that the latest action earned.
  const std::vector<std::string>& justEarned() const { return justEarned_; }

  // Transfer. Exports are of the game as it stands, whether or not it could be stored.

  /// Without the account, so it holds no password hash.
  static std::string exportCharacter(const CareerFile& file);
  /// The signed-in account, with the careers that opened.
  std::string exportAccount() const;
  std::string exportEverything() const;

  /// If not, its careers go to whoever is signed in.
  bool bringsNewAccount(const Parcel& parcel) const;
  /// The character whom importing `incoming` would meet; null if none.
  const Character* clashOf(const Parcel& parcel, const CareerFile& incoming) const;
  Complaint checkImport(const Parcel& parcel, OnClash onClash) const;
  /// Leaves the receiving account signed in. A career that is already here as it is stays the only one.
  Complaint import(const Parcel& parcel, OnClash onClash);

 private:
  void openDevice();
  template <class Bucket>
  std::optional<Bucket> open(const std::string& key, std::string_view what);
  /// Commits `changes` with whichever of the device's buckets and the signed-in account's have changed.
  void commit(Changes changes = {});
  void addDeviceChanges(Changes& changes);
  void keepDeviceCopies(const Changes& changes);

  Complaint checkAccount(const std::string& folded) const;
  void addAccount(Account account);
  void enter(const std::optional<std::string>& folded);
  Account& signedIn() { return accounts_.at(*session_.account); }

  std::size_t chosenIndex() const;
  std::string unusedId(std::string wanted) const;
  /// Puts it in the signed-in account, in place of any character of its id, and returns what to commit.
  Changes adopt(CareerFile file);
  /// Gives the signed-in account those that it lacks, and returns them.
  std::vector<std::string> award(std::vector<std::string> achievements);
  void keepCopy(const CareerFile& file) { vault_.keepCopy(CareerFile::unitOf(file.id()), file.buckets()); }

  Rulebooks& rulebooks_;
  Vault vault_;
  NameReader readName_;
  Meta meta_;
  Session session_;
  std::map<std::string, Account> accounts_;  // those that opened, by folded username
  std::vector<Character> characters_;
  std::vector<std::string> justEarned_;
  Buckets committed_;  // the device's and the accounts' buckets, as last read or written
};

}  // namespace srps
