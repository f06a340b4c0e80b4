#pragma once

#include "classic/career/career.h"
#include "classic/save/import_plan.h"
#include "classic/save/names.h"

namespace srps {

/// One of the signed-in account's characters.
struct Character {
  std::string id;
  std::optional<CareerFile> file;  ///< empty if it is among the faults
};

/// A career that is on the device, but is nobody's character.
struct Shelved {
  enum class Reason : std::uint8_t {
    Removed,   ///< the signed-in account deleted or replaced it
    Unlisted,  ///< no account says that it is theirs
    SetAside,  ///< it did not open once, and does now
  };

  Reason reason;
  CareerFile file;
  std::string asideKey{};
};

/// The accounts on this device, who is signed in, and their careers. Every change is stored before it
/// returns. Its parts are defined in profiles/, a file for each heading below.
class Profiles {
 public:
  /// `tab` is a store of this tab's own, which keeps play that `store` has no room for across a reload.
  Profiles(Rulebooks& rulebooks, KeyValueStore& store, KeyValueStore& tab, NameReader readName);

  // The device.

  /// False while storage is full or blocked.
  bool isSaved() const { return vault_.isSaved(); }
  const DeviceSettings& settings() const { return meta_.settings; }
  void setSettings(const DeviceSettings& settings);
  /// The signed-in account's, or else the guest's.
  const SideGames& sideGames() const { return account() != nullptr ? account()->sideGames : meta_.guest; }
  void changeSideGames(const std::function<void(SideGames&)>& change);

  /// What could not be opened: the device's own buckets, any account, and the signed-in account's careers.
  const std::vector<Fault>& faults() const { return vault_.faults(); }
  const Fault* faultOf(const Character& character) const {
    return vault_.faultOf(CareerFile::unitOf(character.id));
  }
  /// Sets the faulty bytes aside, and goes on from the last good copy or, if there is none, without them. It
  /// signs nobody in.
  void recover(std::size_t fault);

  // Accounts.

  bool hasAccounts() const { return !meta_.accounts.empty(); }
  Complaint checkNewUsername(const std::string& typed) const;
  /// Makes the account and signs it in. A device's first account starts with the guest's side games.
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
  /// Starts a career and chooses it. The name is as it was typed.
  Complaint createCharacter(Identity identity, std::uint64_t seed);
  void chooseCharacter(std::size_t index);
  /// Moves it to the shelf, where it stays until its room is needed.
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

  // The shelf.

  /// What the signed-in account may take back, the latest removed first. While any account is at fault,
  /// unlisted careers are left out: they may be that account's.
  const std::vector<Shelved>& shelf() const;
  Complaint restoreShelved(std::size_t index);
  /// For good.
  void eraseShelved(std::size_t index);

  // Exports. They are of the game as it stands, whether or not it could be stored.

  /// One of the signed-in account's. It holds the username, but no password hash.
  std::string exportCharacter(const CareerFile& file) const;
  /// The signed-in account with its characters. One that did not open goes as its bytes and its copy.
  std::string exportAccount() const;
  std::string exportEverything() const;

  // Import plans.

  /// Where the player has not chosen, or may not, whichever version of a career is further on is kept.
  ImportPlan planImport(const SaveFile& file, const ImportChoices& choices = {}) const;

  // Import.

  /// Follows a plan that has just been made, storing a career at a time. It signs nobody in, and a career
  /// that it replaces goes to the shelf.
  void import(const ImportPlan& plan);

 private:
  // The device.
  void openDevice();
  template <class Bucket>
  std::optional<Bucket> open(const std::string& key, std::string_view what);
  /// Commits `changes` with whichever of the device's buckets and the accounts' have changed.
  void commit(Changes changes = {});
  void addDeviceChanges(Changes& changes);
  /// Commits `changes` alone, making room if it must.
  void store(Changes changes);
  void disownUncertain(Account& restored);

  // Room.
  void makeRoom();
  void spareCopies();
  void eraseRemoved(const Account& holder);

  // Accounts.
  Complaint checkAccount(const std::string& folded) const;
  Account& addAccount(Account account);
  void switchTo(const std::optional<std::string>& folded);
  /// Takes up the session, with its account's careers as they are in the vault.
  void enter(Session session);
  Account& signedIn() { return accounts_.at(*session_.account); }
  bool isAnyAccountAtFault() const;
  /// The folded name of the account that lists the career or has removed it.
  std::optional<std::string> ownerOf(const std::string& id) const;

  // Characters.
  std::size_t chosenIndex() const;
  bool isUnused(const std::string& id) const;
  std::string unusedId(std::string wanted) const;
  void keepCopy(const CareerFile& file) { vault_.keepCopy(CareerFile::unitOf(file.id()), file.buckets()); }

  // Import plans.
  Destination destinationNamed(const std::string& folded) const;
  Destination destinationOf(const Parcel& parcel) const;
  Destination destinationOfLoose(SaveKind kind, const std::string& id) const;
  Arrival arrivalAt(const Destination& destination, const CareerFile& incoming,
                    const ImportChoices& choices) const;

  // Import.
  void importInto(const Destination& destination, const SideGames& shared, std::vector<CareerFile>& admitted);
  /// Stores the arrival as one of the account's characters, and shelves any other career that had its id.
  CareerFile admit(const Arrival& arrival, const Destination& destination);
  /// The career's own id, unless that is someone else's here. It is then another, and always the same one.
  std::string idIn(const Destination& destination, const CareerFile& incoming) const;
  /// Whether the id is free, the account's own, or an unlisted career's that the account's file lays claim
  /// to.
  bool isOpenTo(const Destination& destination, const std::string& id) const;
  /// The changes that drop the career's copy, and set aside whatever of it does not open.
  Changes vacate(const std::string& id);
  /// Stores it as one that `holder` removed, or as unlisted if that is null, unless it is here already.
  void shelve(const CareerFile& incoming, Account* holder);

  Rulebooks& rulebooks_;
  Vault vault_;
  NameReader readName_;
  Meta meta_;
  Session session_;
  std::map<std::string, Account> accounts_;  // those that opened, by folded username
  std::vector<Character> characters_;
  std::vector<std::string> justEarned_;
  Buckets committed_;  // the device's and the accounts' buckets, as last read or written
  mutable std::optional<std::vector<Shelved>> shelf_;  // read when it is wanted, and kept until a change
};

}  // namespace srps
