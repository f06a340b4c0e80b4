#include "save/vault.h"

#include <algorithm>

#include "save/bucket.h"
#include "save/keys.h"

namespace srps {
namespace {

std::string pack(Buckets buckets) {
  return Archive::write([&](Archive& archive) { codec::bucketBytes(archive, buckets); });
}

bool opens(const Buckets& copy, const Vault::Loader& load) {
  try {
    load(sourceOf(copy), true);
    return true;
  } catch (const DataError&) {
    return false;
  }
}

}  // namespace

Unit Unit::ofBucket(const std::string& key) {
  return {key.substr(std::string_view(keys::prefix).size()), {key}};
}

bool Vault::hasCopy(const Unit& unit) const { return has(keys::lastGoodCopy(unit.name)); }

Buckets Vault::everything() const {
  Buckets buckets;
  for (const std::string& key : keys()) buckets[key] = journal_.get(key).value_or("");
  return buckets;
}

bool Vault::open(const Unit& unit, std::string_view what, const Loader& load) {
  close(unit);
  try {
    load([this](const std::string& key) { return journal_.get(key); }, false);
    spareCopies_.insert(keys::lastGoodCopy(unit.name));
    return true;
  } catch (const NewerVersionError& error) {
    faults_.push_back({unit, Fault::Kind::Newer,
                       concat(what, " was saved by a newer version of the game. Reload to update."),
                       error.what()});
  } catch (const AbsentError& error) {
    faults_.push_back({unit, Fault::Kind::Absent,
                       concat(what, " is missing from this browser, in whole or in part."), error.what()});
  } catch (const DataError& error) {
    faults_.push_back({unit, Fault::Kind::Damaged, concat(what, " is damaged."), error.what()});
  }
  const std::optional<Buckets> copy = copyOf(unit);
  faults_.back().hasGoodCopy = copy && opens(*copy, load);
  return false;
}

void Vault::close(const Unit& unit) {
  spareCopies_.erase(keys::lastGoodCopy(unit.name));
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
  journal_.commit(changes);
  if (journal_.isSaved() || spareCopies_.empty()) return;
  journal_.removeNow({spareCopies_.begin(), spareCopies_.end()});
  spareCopies_.clear();
}

void Vault::keepCopy(const Unit& unit, Buckets buckets) {
  if (faultOf(unit) != nullptr) return;
  const std::string key = keys::lastGoodCopy(unit.name);
  journal_.setIfRoom(key, pack(std::move(buckets)));
  spareCopies_.insert(key);
}

Changes Vault::setAside(const Fault& fault) {
  const Unit unit = fault.unit;
  const Buckets copy = fault.hasGoodCopy ? *copyOf(unit) : Buckets();
  Buckets bytes;
  Changes changes;
  for (const std::string& key : unit.keys) {
    if (const std::optional<std::string> value = journal_.get(key)) bytes[key] = *value;
    changes[key] = sourceOf(copy)(key);
  }
  int number = 1;
  while (has(keys::setAside(unit.name, number))) ++number;
  if (!bytes.empty()) changes[keys::setAside(unit.name, number)] = pack(bytes);
  close(unit);
  return changes;
}

void Vault::remove(const Unit& unit, Changes changes) {
  std::vector<std::string> doomed = unit.keys;
  doomed.push_back(keys::lastGoodCopy(unit.name));
  for (int number = 1; has(keys::setAside(unit.name, number)); ++number)
    doomed.push_back(keys::setAside(unit.name, number));
  for (const std::string& key : doomed) changes[key] = std::nullopt;
  close(unit);
  commit(std::move(changes));
  // Deleting is how a player makes room, so it cannot wait for there to be some.
  if (!isSaved()) journal_.removeNow(doomed);
}

std::optional<Buckets> Vault::copyOf(const Unit& unit) const {
  const std::string key = keys::lastGoodCopy(unit.name);
  const std::optional<std::string> json = journal_.get(key);
  if (!json) return std::nullopt;
  Buckets buckets;
  try {
    Archive::read(key, *json, [&](Archive& archive) { codec::bucketBytes(archive, buckets); });
  } catch (const DataError&) {
    return std::nullopt;
  }
  return buckets;
}

}  // namespace srps
