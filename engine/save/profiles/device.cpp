#include "save/bucket.h"
#include "save/keys.h"
#include "save/profiles.h"

namespace srps {

Profiles::Profiles(Rulebooks& rulebooks, KeyValueStore& store, NameReader readName)
    : rulebooks_(rulebooks), vault_(store), readName_(readName) {
  openDevice();
}

void Profiles::setSettings(const DeviceSettings& settings) {
  meta_.settings = settings;
  commit();
}

void Profiles::noteDaily(int day, const Contest& attempt) {
  meta_.daily.note(day, attempt);
  commit();
}

void Profiles::recover(std::size_t fault) {
  const Fault mended = faults().at(fault);
  Changes changes = vault_.setAside(mended);
  if (!mended.hasGoodCopy) {
    // Whatever lists it would only find it missing.
    std::erase_if(meta_.accounts,
                  [&](const std::string& name) { return contains(mended.unit.keys, keys::account(name)); });
    if (account() != nullptr) {
      std::erase_if(signedIn().characterIds,
                    [&](const std::string& id) { return CareerFile::unitOf(id) == mended.unit; });
    }
    changes[keys::lastGoodCopy(mended.unit.name)] = std::nullopt;
    addDeviceChanges(changes);
  }
  vault_.commit(changes);
  openDevice();
}

template <class Bucket>
std::optional<Bucket> Profiles::open(const std::string& key, std::string_view what) {
  std::optional<Bucket> opened;
  vault_.open(Unit::ofBucket(key), what, [&](const BucketSource& source, bool isTrial) {
    const auto bucket = decodeBucket<Bucket>(source, key);
    if (!isTrial) opened = bucket;
  });
  if (opened) committed_[key] = encodeBucket(*opened);
  return opened;
}

void Profiles::openDevice() {
  enter(std::nullopt);
  committed_ = {{keys::meta, encodeBucket(Meta())}, {keys::session, encodeBucket(Session())}};
  meta_ = {};
  if (vault_.has(keys::meta) || vault_.hasCopy(Unit::ofBucket(keys::meta)))
    meta_ = open<Meta>(keys::meta, "This device's settings bucket").value_or(Meta());

  // The keys are the truth about accounts. The list is what tells that one has gone missing.
  for (const std::string& key : vault_.keys()) {
    if (!key.starts_with(keys::accountPrefix)) continue;
    const std::string folded = key.substr(keys::accountPrefix.size());
    if (isShowable(folded) && !contains(meta_.accounts, folded)) meta_.accounts.push_back(folded);
  }
  accounts_.clear();
  for (const std::string& folded : meta_.accounts) {
    if (auto opened = open<Account>(keys::account(folded), concat("The account \"", folded, '"')))
      accounts_[folded] = std::move(*opened);
  }

  // An absent session is nobody signed in, and no fault.
  const std::optional<Session> session =
      vault_.has(keys::session) ? open<Session>(keys::session, "The note of who is signed in") : std::nullopt;
  if (!session || !session->account || !accounts_.contains(*session->account)) return;
  enter(session->account);
  session_ = *session;
}

void Profiles::commit(Changes changes) {
  addDeviceChanges(changes);
  vault_.commit(changes);
  keepDeviceCopies(changes);
}

void Profiles::addDeviceChanges(Changes& changes) {
  const auto add = [&](const std::string& key, const std::string& json) {
    if (std::exchange(committed_[key], json) != json) changes[key] = json;
  };
  add(keys::meta, encodeBucket(meta_));
  add(keys::session, encodeBucket(session_));
  if (account() != nullptr) add(keys::account(*session_.account), encodeBucket(*account()));
}

void Profiles::keepDeviceCopies(const Changes& changes) {
  for (const auto& [key, json] : committed_) {
    if (changes.contains(key)) vault_.keepCopy(Unit::ofBucket(key), {{key, json}});
  }
}

}  // namespace srps
