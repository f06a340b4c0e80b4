#include "account/keys.h"
#include "account/profiles.h"

namespace srps {

Verdict Profiles::checkNewUsername(const std::string& typed) const {
  const Name name = readName_(typed);
  if (const Verdict refused = checkUsername(name)) return refused;
  if (contains(meta_.accounts, name.folded))
    return Refusal{msg("That username is already taken on this device.")};
  return std::nullopt;
}

Verdict Profiles::createAccount(const std::string& typed, const PasswordHash& password) {
  if (const Verdict refused = checkNewUsername(typed)) return refused;
  const Name name = readName_(typed);
  addAccount({name.text, password, {}});
  switchTo(name.folded);
  return std::nullopt;
}

Verdict Profiles::findAccount(const std::string& typed, PasswordHash& recipe) const {
  const std::string folded = readName_(typed).folded;
  if (const Verdict refused = checkAccount(folded)) return refused;
  recipe = {accounts_.at(folded).password.iterations, accounts_.at(folded).password.salt};
  return std::nullopt;
}

Verdict Profiles::signIn(const std::string& typed, const std::string& attemptHash) {
  const std::string folded = readName_(typed).folded;
  if (const Verdict refused = checkAccount(folded)) return refused;
  if (const std::string& hash = accounts_.at(folded).password.hash; !hash.empty() && attemptHash != hash)
    return Refusal{attemptHash.empty() ? msg("Enter a password.") : msg("Wrong password for that username.")};
  switchTo(folded);
  return std::nullopt;
}

Verdict Profiles::resetPassword(const std::string& typed, const PasswordHash& password) {
  const std::string folded = readName_(typed).folded;
  if (const Verdict refused = checkAccount(folded)) return refused;
  accounts_.at(folded).password = password;
  return signIn(typed, password.hash);
}

void Profiles::signOut() { switchTo(std::nullopt); }

Verdict Profiles::checkAccount(const std::string& folded) const {
  if (folded.empty()) return Refusal{msg("Enter a username.")};
  if (vault_.faultOf(Unit::ofBucket(keys::account(folded))) != nullptr)
    return Refusal{msg("That account did not open. See Saves on the title screen.")};
  if (!accounts_.contains(folded)) return Refusal{msg("No account on this device has that username.")};
  return std::nullopt;
}

Account& Profiles::addAccount(Account account) {
  const std::string folded = readName_(account.username).folded;
  meta_.accounts.push_back(folded);
  return accounts_[folded] = std::move(account);
}

void Profiles::switchTo(const std::optional<std::string>& folded) {
  const bool isLeaving = session_.account && session_.account != folded;
  session_ = {folded, std::nullopt};
  reopen();
  commit();
  // Leaving cannot wait for room, or the next visit would find the account still signed in.
  if (isLeaving && !isSaved() && vault_.faultOf(Unit::ofBucket(keys::session)) == nullptr)
    vault_.removeNow(keys::session);
}

bool Profiles::isAnyAccountAtFault() const {
  return std::ranges::any_of(meta_.accounts,
                             [&](const std::string& name) { return !accounts_.contains(name); });
}

}  // namespace srps
