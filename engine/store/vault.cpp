#include "store/vault.h"

#include <algorithm>

#include "store/bucket.h"
#include "store/keys.h"

namespace srps {
namespace {

std::string pack(Buckets buckets) {
  return Archive::write([&](Archive& archive) { codec::bucketBytes(archive, buckets); });
}

bool opens(const BucketSource& source, const Vault::Loader& load, bool isTrial = true) {
  try {
    load(source, isTrial);
    return true;
  } catch (const DataError&) {
    return false;
  }
}

std::vector<std::string> keysWithCopy(const Unit& unit) {
  std::vector<std::string> all = unit.keys;
  all.push_back(keys::lastGoodCopy(unit.name));
  return all;
}

}  // namespace

Unit Unit::ofBucket(const std::string& key) {
  return {key.substr(std::string_view(keys::prefix).size()), {key}};
}

bool Vault::hasCopy(const Unit& unit) const { return has(keys::lastGoodCopy(unit.name)); }

Buckets Vault::bytesOf(const Unit& unit) const { return gather(source(), keysWithCopy(unit)); }

Buckets Vault::everything() const { return gather(source(), keys()); }

bool Vault::open(const Unit& unit, const Message& subject, const Loader& load) {
  close(unit);
  try {
    load(source(), false);
    return true;
  } catch (const NewerVersionError& error) {
    faults_.push_back(
        {unit, Fault::Kind::Newer,
         msg("{subject} was saved by a newer version of the game. Reload to update.", {{"subject", subject}}),
         error.message()});
  } catch (const AbsentError& error) {
    faults_.push_back(
        {unit, Fault::Kind::Absent,
         msg("{subject} is missing from this browser, in whole or in part.", {{"subject", subject}}),
         error.message()});
  } catch (const DataError& error) {
    faults_.push_back(
        {unit, Fault::Kind::Damaged, msg("{subject} is damaged.", {{"subject", subject}}), error.message()});
  }
  faults_.back().hasGoodCopy = opens(sourceOf(packAt(keys::lastGoodCopy(unit.name))), load);
  return false;
}

void Vault::peek(const Unit& unit, const Loader& load) const {
  if (!opens(source(), load, false)) peekAside(keys::lastGoodCopy(unit.name), load);
}

void Vault::peekAside(const std::string& key, const Loader& load) const {
  opens(sourceOf(packAt(key)), load);
}

void Vault::close(const Unit& unit) {
  const auto fault = std::ranges::find(faults_, unit, &Fault::unit);
  if (fault != faults_.end()) faults_.erase(fault);
}

const Fault* Vault::faultOf(const Unit& unit) const {
  const auto fault = std::ranges::find(faults_, unit, &Fault::unit);
  return fault != faults_.end() ? &*fault : nullptr;
}

void Vault::commit(Changes changes) {
  for (const Fault& fault : faults_) {
    for (const std::string& key : fault.unit.keys) changes.erase(key);
  }
  backlog_.commit(changes);
}

void Vault::keepCopy(const Unit& unit, Buckets buckets) {
  if (faultOf(unit) == nullptr) backlog_.setIfRoom(keys::lastGoodCopy(unit.name), pack(std::move(buckets)));
}

void Vault::spareCopy(const Unit& unit, const Loader& load) {
  const BucketSource stored = [this](const std::string& key) { return backlog_.stored().get(key); };
  const std::string copy = keys::lastGoodCopy(unit.name);
  if (faultOf(unit) == nullptr && stored(copy) && opens(stored, load)) backlog_.removeNow({copy});
}

Changes Vault::setAside(const Fault& fault) {
  const Unit unit = fault.unit;
  // A copy that does not open may be from a newer version, so it goes aside too.
  const std::vector<std::string> moved = fault.hasGoodCopy ? unit.keys : keysWithCopy(unit);
  const Buckets copy = fault.hasGoodCopy ? packAt(keys::lastGoodCopy(unit.name)) : Buckets();
  Changes changes;
  for (const std::string& key : moved) changes[key] = sourceOf(copy)(key);
  int number = 1;
  while (has(keys::setAside(unit.name, number))) ++number;
  if (const Buckets bytes = gather(source(), moved); !bytes.empty())
    changes[keys::setAside(unit.name, number)] = pack(bytes);
  close(unit);
  return changes;
}

void Vault::erase(const Unit& unit) {
  const std::vector<std::string> doomed = keysWithCopy(unit);
  Changes changes;
  for (const std::string& key : doomed) changes[key] = std::nullopt;
  close(unit);
  commit(std::move(changes));
  if (isShortOfRoom()) backlog_.removeNow(doomed);
}

BucketSource Vault::source() const {
  return [this](const std::string& key) { return backlog_.get(key); };
}

Buckets Vault::packAt(const std::string& key) const {
  const std::optional<std::string> json = backlog_.get(key);
  Buckets buckets;
  try {
    if (json) Archive::read(key, *json, [&](Archive& archive) { codec::bucketBytes(archive, buckets); });
  } catch (const DataError&) {
    return {};
  }
  return buckets;
}

}  // namespace srps
