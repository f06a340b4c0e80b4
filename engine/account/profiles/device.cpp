#include <utility>

#include "account/keys.h"
#include "account/migrations.h"
#include "account/profiles.h"
#include "account/survey.h"

namespace srps {

Profiles::Profiles(KeyValueStore& store, KeyValueStore& tab, NameReader nameReader)
    : vault_(store, tab), readName_(nameReader) {
  openDevice();
}

void Profiles::setSettings(const DeviceSettings& settings) {
  meta_.settings = settings;
  commit();
}

void Profiles::recover(std::size_t fault) {
  const Fault mended = faults().at(fault);
  const auto isMended = [&](const std::string& name) {
    return contains(mended.unit.keys, keys::account(name));
  };
  const Session session = session_;
  if (!mended.hasGoodCopy) {
    // Whatever lists it would only find it missing.
    std::erase_if(meta_.accounts, isMended);
    if (account() != nullptr) {
      std::erase_if(signedIn().characterIds, [&](const std::string& id) {
        return contains(opened_, mended.unit) && characterKind().unitOf(id) == mended.unit;
      });
    }
  }
  Changes changes = vault_.setAside(mended);
  // The vault is read again before room is made, which goes by what is known to be at fault.
  addDeviceChanges(changes);
  vault_.commit(std::move(changes));
  openDevice();
  for (auto& [name, each] : accounts_) {
    if (isMended(name)) disownUncertain(each);
  }
  session_ = session.account && accounts_.contains(*session.account) ? session : Session();
  reopen();
  commit();
}

/// A copy may be older than a career's return from the shelf, or than its move to another account.
void Profiles::disownUncertain(Account& restored) const {
  restored.removedIds.clear();
  for (const std::string& id : std::exchange(restored.characterIds, {})) {
    if (!ownerOf(id)) restored.characterIds.push_back(id);
  }
}

template <class Bucket>
std::optional<Bucket> Profiles::openBucket(const std::string& key, const Message& subject) {
  std::optional<Bucket> opened;
  vault_.open(Unit::ofBucket(key), subject, [&](const BucketSource& source, bool isTrial) {
    if (isTrial && key == keys::session) throw DataError(key, {});  // a copy must not sign anybody in
    const auto bucket = decodeBucket<Bucket>(source, key);
    if (!isTrial) opened = bucket;
  });
  if (opened) committed_[key] = encodeBucket(*opened);
  return opened;
}

void Profiles::openDevice() {
  session_ = {};
  committed_ = {{keys::meta, encodeBucket(Meta())}, {keys::session, encodeBucket(Session())}};
  meta_ = {};
  if (!vault_.bytesOf(Unit::ofBucket(keys::meta)).empty())
    meta_ = openBucket<Meta>(keys::meta, msg("This device's settings bucket")).value_or(Meta());

  // The keys are the truth about accounts. The list is what tells that one has gone missing.
  for (const std::string& folded : accountsIn(vault_)) {
    if (!contains(meta_.accounts, folded)) meta_.accounts.push_back(folded);
  }
  accounts_.clear();
  for (const std::string& folded : meta_.accounts) {
    if (auto opened =
            openBucket<Account>(keys::account(folded), msg(R"(The account "{name}")", {{"name", folded}})))
      accounts_[folded] = std::move(*opened);
  }
  if (const Changes changes = shareOutDaily(vault_, meta_); !changes.empty()) {
    vault_.commit(changes);
    vault_.keepCopy(Unit::ofBucket(keys::meta), {{keys::meta, *changes.at(keys::meta)}});
  }

  // An absent session is nobody signed in, and no fault.
  const std::optional<Session> session =
      vault_.has(keys::session) ? openBucket<Session>(keys::session, msg("The note of who is signed in"))
                                : std::nullopt;
  if (session && session->account && accounts_.contains(*session->account)) session_ = *session;
}

void Profiles::commit(Changes changes) {
  addDeviceChanges(changes);
  store(changes);
  for (const auto& [key, json] : committed_) {
    if (key != keys::session && changes.contains(key)) vault_.keepCopy(Unit::ofBucket(key), {{key, json}});
  }
}

void Profiles::addDeviceChanges(Changes& changes) {
  const auto add = [&](const std::string& key, const std::string& json) {
    if (std::exchange(committed_[key], json) != json) changes.try_emplace(key, json);
  };
  add(keys::meta, encodeBucket(meta_));
  add(keys::session, encodeBucket(session_));
  for (const auto& [name, each] : accounts_) add(keys::account(name), encodeBucket(each));
}

void Profiles::store(Changes changes) {
  ++revision_;
  vault_.commit(std::move(changes));
  makeRoom();
}

}  // namespace srps
