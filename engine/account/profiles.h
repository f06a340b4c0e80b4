#pragma once

#include "account/buckets.h"
#include "account/names.h"
#include "account/save_kind.h"

namespace srps {

/// Whatever has a mode's saves open for the player.
class SaveHolder {
 public:
  virtual ~SaveHolder() = default;

  virtual const SaveKind& kind() const = 0;
  /// Someone else is playing, or what is stored has changed: read it again, through Profiles::open.
  virtual void reopen() = 0;
  /// The buckets of whatever it has open, as they stand.
  virtual Buckets inHand() const = 0;
};

/// The device: its settings, its accounts, who is signed in, and the vault that all saves share. It knows no
/// mode. Every change is stored before it returns. Its parts are defined in profiles/.
class Profiles {
 public:
  /// `tab` is a store of this tab's own, which keeps play that `store` has no room for across a reload.
  Profiles(KeyValueStore& store, KeyValueStore& tab, NameReader nameReader);

  /// False while storage is full or blocked.
  bool isSaved() const { return vault_.isSaved(); }
  const DeviceSettings& settings() const { return meta_.settings; }
  void setSettings(const DeviceSettings& settings);

  /// What could not be opened: the device's own buckets, any account, and the player's saves.
  const std::vector<Fault>& faults() const { return vault_.faults(); }
  /// Sets the faulty bytes aside, and goes on from the last good copy or, if there is none, without them. It
  /// signs nobody in.
  void recover(std::size_t fault);

  // Signing in.

  /// Those at fault too.
  int accountCount() const { return sizeOf(meta_.accounts); }
  Verdict checkNewUsername(const std::string& typed) const;
  /// Makes the account and signs it in.
  Verdict createAccount(const std::string& typed, const PasswordHash& password);
  /// Fills `recipe` with the salt and iterations to hash an attempt with.
  Verdict findAccount(const std::string& typed, PasswordHash& recipe) const;
  /// `attemptHash` is empty if no password was typed. An account that has none lets anyone in.
  Verdict signIn(const std::string& typed, const std::string& attemptHash);
  /// Replaces the password and signs in. Anyone at the device may: a forgotten password must not cost a
  /// career.
  Verdict resetPassword(const std::string& typed, const PasswordHash& password);
  void signOut();
  const Session& session() const { return session_; }
  /// Null when nobody is signed in.
  const Account* account() const { return session_.account ? &accounts_.at(*session_.account) : nullptr; }
  Verdict checkRoomForCharacter() const;

  // For modes, and for the shelf and imports. A change to an account or the choice is stored by `commit`.

  /// It must last as long as this does.
  void add(SaveHolder& holder);
  const std::vector<SaveHolder*>& holders() const { return holders_; }
  SaveKinds kinds() const;
  /// There must be one.
  const SaveKind& characterKind() const { return *characterKindIn(kinds()); }
  /// Opens one of the player's saves. If it is at fault, it stays so until the holders next reopen.
  void open(const SaveKind& kind, const std::string& id, const Vault::Loader& load);
  void reopen();

  Name readName(const std::string& typed) const { return readName_(typed); }
  /// Those that opened, by folded username.
  const std::map<std::string, Account>& accounts() const { return accounts_; }
  Account& accountNamed(const std::string& folded) { return accounts_.at(folded); }
  Account& signedIn() { return accounts_.at(*session_.account); }
  Account& addAccount(Account account);
  bool isAnyAccountAtFault() const;
  void choose(std::optional<std::string> characterId) { session_.characterId = std::move(characterId); }
  /// The folded name of the account that lists the character or has removed it.
  std::optional<std::string> ownerOf(const std::string& id) const;
  bool isUnused(const std::string& id) const;
  std::string unusedId(std::string wanted) const;

  const Vault& vault() const { return vault_; }
  /// Commits `changes` with whichever of the device's buckets and the accounts' have changed.
  void commit(Changes changes = {});
  /// Commits `changes` alone, making room if it must.
  void store(Changes changes);
  void keepCopy(const Unit& unit, Buckets buckets) { vault_.keepCopy(unit, std::move(buckets)); }
  /// The changes that free a save's keys for another: its copy goes, and what does not open is set aside.
  Changes vacate(const SaveKind& kind, const std::string& id);
  /// For good.
  void erase(const Unit& unit);
  /// It changes whenever anything that is stored may have.
  int revision() const { return revision_; }

 private:
  void openDevice();
  template <class Bucket>
  std::optional<Bucket> openBucket(const std::string& key, const Message& subject);
  void addDeviceChanges(Changes& changes);
  void disownUncertain(Account& restored) const;

  Verdict checkAccount(const std::string& folded) const;
  void switchTo(const std::optional<std::string>& folded);

  void makeRoom();
  void spareCopies(const SaveKind& kind);
  void eraseRemoved(const Account& holder);

  Vault vault_;
  NameReader readName_;
  Meta meta_;
  Session session_;
  std::map<std::string, Account> accounts_;
  std::vector<SaveHolder*> holders_;
  std::vector<Unit> opened_;  // by the holders
  Buckets committed_;         // the device's and the accounts' buckets, as last read or written
  int revision_ = 0;
};

}  // namespace srps
