#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "career/career.h"
#include "save/accounts.h"
#include "save/career_file.h"
#include "save/names.h"

namespace srps {

/// One of the signed-in account's characters.
struct Character {
  CareerFile file;
  std::optional<Career>
      career;           ///< empty if it could not be opened, in which case its buckets are left alone
  std::string problem;  ///< why not
};

/// The accounts on this device, who is signed in, and their careers. Every change is stored before it
/// returns.
class Profiles {
 public:
  Profiles(const Content& content, KeyValueStore& store, NameReader readName);

  /// Why a reload would lose progress, while it would.
  Complaint whyNotSaved() const;

  const DeviceSettings& settings() const { return meta_.settings; }
  void setSettings(const DeviceSettings& settings);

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
  const Account* account() const { return account_ ? &*account_ : nullptr; }

  const std::vector<Character>& characters() const { return characters_; }
  Complaint checkRoomForCharacter() const;
  /// Starts a career and chooses it.
  Complaint createCharacter(const std::string& typed, const std::string& portrait, std::uint64_t seed);
  void chooseCharacter(std::size_t index);
  void deleteCharacter(std::size_t index);

  /// The chosen character's career; null if there is none or it could not be opened.
  const Career* career() const;
  /// Applies the action to `career()`.
  Verdict play(const CareerAction& action, CareerEvents& events);
  /// The beat that Jessie is waiting to say to `career()`; null if there is none or she is off.
  const Cue* nextCue() const;
  void dismissCue();

 private:
  Complaint loadAccount(const std::string& typed, Account& account) const;
  void enter(const Account& account);
  void resumeSession();
  std::size_t chosenIndex() const;
  /// Commits `changes` with the session and the signed-in account.
  void commitWithAccount(Changes changes);

  const Content& content_;
  Journal journal_;
  NameReader readName_;
  Meta meta_;
  Complaint metaProblem_;
  Session session_;
  std::optional<Account> account_;
  std::vector<Character> characters_;
};

}  // namespace srps
