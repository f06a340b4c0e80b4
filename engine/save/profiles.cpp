#include "save/profiles.h"

#include "career/coach.h"
#include "core/checksum.h"
#include "save/bucket.h"
#include "save/keys.h"

namespace srps {
namespace {

template <class Bucket>
std::string encode(Bucket bucket) {
  return writeBucket([&](Archive& archive) { describe(archive, bucket); });
}

template <class Bucket>
Bucket decode(const Journal& journal, const std::string& key) {
  Bucket bucket;
  readBucket(key, journal.get(key), [&](Archive& archive) { describe(archive, bucket); });
  return bucket;
}

/// Runs `load`, and says what stopped it. `what` names the thing being loaded.
Complaint attempt(std::string_view what, const std::function<void()>& load) {
  try {
    load();
    return std::nullopt;
  } catch (const NewerVersionError&) {
    return concat(what, " was saved by a newer version of the game. Reload to update.");
  } catch (const DataError& error) {
    return concat(what, " is damaged (", error.what(), ").");
  }
}

}  // namespace

Profiles::Profiles(const Content& content, KeyValueStore& store, NameReader readName)
    : content_(content), journal_(store), readName_(readName) {
  if (journal_.get(keys::meta)) {
    metaProblem_ = attempt("The list of accounts", [&] { meta_ = decode<Meta>(journal_, keys::meta); });
  }
  if (metaProblem_) journal_.stopWriting();
  resumeSession();
}

Complaint Profiles::whyNotSaved() const {
  if (metaProblem_) return metaProblem_;
  if (!journal_.isSaved()) return "This browser's storage is full or blocked.";
  return std::nullopt;
}

void Profiles::setSettings(const DeviceSettings& settings) {
  meta_.settings = settings;
  journal_.commit({{keys::meta, encode(meta_)}});
}

Complaint Profiles::checkNewUsername(const std::string& typed) const {
  const Name name = readName_(typed);
  if (Complaint complaint = checkName(name, "username")) return complaint;
  if (journal_.get(keys::account(name.folded))) return "That username is already taken on this device.";
  return std::nullopt;
}

Complaint Profiles::createAccount(const std::string& typed, const PasswordHash& password) {
  if (Complaint complaint = checkNewUsername(typed)) return complaint;
  enter({readName_(typed).text, password, {}});
  if (!contains(meta_.accounts, *session_.account)) meta_.accounts.push_back(*session_.account);
  commitWithAccount({{keys::meta, encode(meta_)}});
  return std::nullopt;
}

Complaint Profiles::findAccount(const std::string& typed, PasswordHash& recipe) const {
  Account account;
  if (Complaint complaint = loadAccount(typed, account)) return complaint;
  recipe = {account.password.iterations, account.password.salt};
  return std::nullopt;
}

Complaint Profiles::signIn(const std::string& typed, const std::string& attemptHash) {
  Account account;
  if (Complaint complaint = loadAccount(typed, account)) return complaint;
  if (attemptHash != account.password.hash) return "Wrong password for that username.";
  enter(account);
  commitWithAccount({});
  return std::nullopt;
}

Complaint Profiles::resetPassword(const std::string& typed, const PasswordHash& password) {
  Account account;
  if (Complaint complaint = loadAccount(typed, account)) return complaint;
  account.password = password;
  enter(account);
  commitWithAccount({});
  return std::nullopt;
}

void Profiles::signOut() {
  session_ = {};
  account_.reset();
  characters_.clear();
  commitWithAccount({});
}

Complaint Profiles::checkRoomForCharacter() const {
  if (!account_) return "Sign in first.";
  if (characters_.size() < Account::maxCharacters) return std::nullopt;
  return concat("An account holds up to ", Account::maxCharacters, " characters. Delete one to make room.");
}

Complaint Profiles::createCharacter(const std::string& typed, const std::string& portrait,
                                    std::uint64_t seed) {
  if (Complaint complaint = checkRoomForCharacter()) return complaint;
  const Name name = readName_(typed);
  if (Complaint complaint = checkName(name, "name")) return complaint;
  if (!contains(content_.portraits, portrait)) return "Choose a portrait.";
  for (const Character& other : characters_) {
    if (other.career && readName_(other.career->identity.name).folded == name.folded) {
      return "You already have a character with that name.";
    }
  }

  RandomStream stream(seed);
  std::string id = toHex(stream.next());
  while (journal_.get(keys::character(id, "identity"))) id = toHex(stream.next());
  characters_.push_back({{content_, id}, newCareer(content_, {name.text, portrait}, stream.next()), {}});
  if (settings().jessie) cueBeats(content_, *characters_.back().career, CareerPhase::TreeChoice, {});
  account_->characterIds.push_back(id);
  session_.characterId = id;
  commitWithAccount(characters_.back().file.changesFor(*characters_.back().career));
  return std::nullopt;
}

void Profiles::chooseCharacter(std::size_t index) {
  session_.characterId = characters_.at(index).file.id();
  commitWithAccount({});
}

void Profiles::deleteCharacter(std::size_t index) {
  const CareerFile file = characters_.at(index).file;
  if (session_.characterId == file.id()) session_.characterId.reset();
  std::erase(account_->characterIds, file.id());
  std::erase_if(characters_, [&](const Character& each) { return each.file.id() == file.id(); });
  commitWithAccount(file.removal());
}

const Career* Profiles::career() const {
  const std::size_t chosen = chosenIndex();
  return chosen < characters_.size() && characters_[chosen].career ? &*characters_[chosen].career : nullptr;
}

Verdict Profiles::play(const CareerAction& action, CareerEvents& events) {
  if (career() == nullptr) return Refusal{"Choose a character first."};
  Character& character = characters_[chosenIndex()];
  Career& played = *character.career;
  const CareerPhase before = played.progress.phase;
  const std::size_t firstNew = events.size();
  if (const Verdict refused = apply(content_, played, action, events)) return refused;
  if (settings().jessie) {
    cueBeats(content_, played, before, std::span(events).subspan(firstNew));
  } else {
    played.honours.coach.queue.clear();
  }
  journal_.commit(character.file.changesFor(played));
  return {};
}

const Cue* Profiles::nextCue() const {
  if (!settings().jessie || career() == nullptr || career()->honours.coach.queue.empty()) return nullptr;
  return &career()->honours.coach.queue.front();
}

void Profiles::dismissCue() {
  if (nextCue() == nullptr) return;
  Character& character = characters_[chosenIndex()];
  std::vector<Cue>& queue = character.career->honours.coach.queue;
  queue.erase(queue.begin());
  journal_.commit(character.file.changesFor(*character.career));
}

Complaint Profiles::loadAccount(const std::string& typed, Account& account) const {
  const Name name = readName_(typed);
  if (name.folded.empty()) return "Enter a username.";
  const std::string key = keys::account(name.folded);
  if (!journal_.get(key)) return "No account on this device has that username.";
  return attempt("That account", [&] { account = decode<Account>(journal_, key); });
}

void Profiles::enter(const Account& account) {
  account_ = account;
  session_ = {readName_(account.username).folded, std::nullopt};
  characters_.clear();
  for (const std::string& id : account.characterIds) {
    Character& character = characters_.emplace_back(Character{{content_, id}, std::nullopt, {}});
    character.problem =
        attempt("This career", [&] { character.career = character.file.load(journal_); }).value_or("");
  }
}

void Profiles::resumeSession() {
  // A session holds nothing that signing in again would not bring back, so one that cannot be read is
  // ignored.
  attempt("The session", [&] {
    const auto stored = decode<Session>(journal_, keys::session);
    if (!stored.account) return;
    enter(decode<Account>(journal_, keys::account(*stored.account)));
    session_ = stored;
  });
}

std::size_t Profiles::chosenIndex() const {
  const auto isChosen = [&](const Character& each) { return each.file.id() == session_.characterId; };
  return static_cast<std::size_t>(std::ranges::find_if(characters_, isChosen) - characters_.begin());
}

void Profiles::commitWithAccount(Changes changes) {
  changes[keys::session] = encode(session_);
  if (account_) changes[keys::account(*session_.account)] = encode(*account_);
  journal_.commit(changes);
}

}  // namespace srps
