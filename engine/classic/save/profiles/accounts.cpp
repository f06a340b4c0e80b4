#include "store/keys.h"
#include "classic/save/profiles.h"

namespace srps {

Complaint Profiles::checkNewUsername(const std::string& typed) const {
  const Name name = readName_(typed);
  if (Complaint complaint = checkName(name, "username")) return complaint;
  if (contains(meta_.accounts, name.folded)) return "That username is already taken on this device.";
  return std::nullopt;
}

Complaint Profiles::createAccount(const std::string& typed, const PasswordHash& password) {
  if (Complaint complaint = checkNewUsername(typed)) return complaint;
  const Name name = readName_(typed);
  addAccount({.username = name.text,
              .password = password,
              .characterIds = {},
              .sideGames = hasAccounts() ? SideGames() : meta_.guest});
  switchTo(name.folded);
  return std::nullopt;
}

Complaint Profiles::findAccount(const std::string& typed, PasswordHash& recipe) const {
  const std::string folded = readName_(typed).folded;
  if (Complaint complaint = checkAccount(folded)) return complaint;
  recipe = {accounts_.at(folded).password.iterations, accounts_.at(folded).password.salt};
  return std::nullopt;
}

Complaint Profiles::signIn(const std::string& typed, const std::string& attemptHash) {
  const std::string folded = readName_(typed).folded;
  if (Complaint complaint = checkAccount(folded)) return complaint;
  if (attemptHash != accounts_.at(folded).password.hash) return "Wrong password for that username.";
  switchTo(folded);
  return std::nullopt;
}

Complaint Profiles::resetPassword(const std::string& typed, const PasswordHash& password) {
  const std::string folded = readName_(typed).folded;
  if (Complaint complaint = checkAccount(folded)) return complaint;
  accounts_.at(folded).password = password;
  return signIn(typed, password.hash);
}

void Profiles::signOut() { switchTo(std::nullopt); }

Complaint Profiles::checkAccount(const std::string& folded) const {
  if (folded.empty()) return "Enter a username.";
  if (const Fault* fault = vault_.faultOf(Unit::ofBucket(keys::account(folded))))
    return fault->message + " See Saves on the title screen.";
  if (!accounts_.contains(folded)) return "No account on this device has that username.";
  return std::nullopt;
}

Account& Profiles::addAccount(Account account) {
  const std::string folded = readName_(account.username).folded;
  meta_.accounts.push_back(folded);
  return accounts_[folded] = std::move(account);
}

void Profiles::switchTo(const std::optional<std::string>& folded) {
  const bool isLeaving = session_.account && session_.account != folded;
  enter({folded, std::nullopt});
  commit();
  // Leaving cannot wait for room, or the next visit would find the account still signed in.
  if (isLeaving && !isSaved() && vault_.faultOf(Unit::ofBucket(keys::session)) == nullptr)
    vault_.removeNow(keys::session);
}

bool Profiles::isAnyAccountAtFault() const {
  return std::ranges::any_of(meta_.accounts,
                             [&](const std::string& name) { return !accounts_.contains(name); });
}

std::optional<std::string> Profiles::ownerOf(const std::string& id) const {
  for (const auto& [name, each] : accounts_) {
    if (each.owns(id)) return name;
  }
  return std::nullopt;
}

void Profiles::enter(Session session) {
  for (const Character& character : std::exchange(characters_, {}))
    vault_.close(CareerFile::unitOf(character.id));
  session_ = std::move(session);
  justEarned_.clear();
  shelf_.reset();
  if (account() == nullptr) return;
  for (const std::string& id : account()->characterIds) {
    Character& character = characters_.emplace_back(Character{id, std::nullopt});
    vault_.open(CareerFile::unitOf(id), "This career", [&](const BucketSource& source, bool isTrial) {
      CareerFile file = CareerFile::load(rulebooks_, source, id);
      if (!isTrial) character.file = std::move(file);
    });
  }
}

}  // namespace srps
