#include "support/device.h"

#include <cctype>
#include <stdexcept>

#include "classic/effects/behaviours.h"
#include "store/keys.h"
#include "support/careers.h"
#include "support/circuit.h"
#include "support/words.h"

namespace srps::test {
namespace {

/// Stands in for the browser, which knows all of Unicode: it folds ASCII and counts code points.
Name readPlainName(const std::string& typed) {
  Name name;
  const std::size_t first = typed.find_first_not_of(' ');
  if (first != std::string::npos) name.text = typed.substr(first, typed.find_last_not_of(' ') - first + 1);
  for (const unsigned char byte : name.text) name.folded += static_cast<char>(std::tolower(byte));
  for (std::string_view rest = name.text; !rest.empty(); takeCodePoint(rest)) ++name.length;
  return name;
}

}  // namespace

bool FlakyStore::set(const std::string& key, const std::string& value) {
  const std::size_t freed = values.contains(key) ? key.size() + values.at(key).size() : 0;
  const std::size_t taken = key.size() + value.size();
  // As in browsers, a write that takes no more room than it frees is never over the quota.
  if (!takeWrite() || (quota && taken > freed && bytesUsed() - freed + taken > *quota)) return false;
  keysWritten.push_back(key);
  return MemoryStore::set(key, value);
}

bool FlakyStore::remove(const std::string& key) { return takeWrite() && MemoryStore::remove(key); }

std::size_t FlakyStore::bytesUsed() const {
  std::size_t bytes = 0;
  for (const auto& [key, value] : values) bytes += key.size() + value.size();
  return bytes;
}

bool FlakyStore::takeWrite() {
  if (writesLeft == 0) {
    if (failsOnce) writesLeft.reset();
    return false;
  }
  if (writesLeft) --*writesLeft;
  return true;
}

Rulebooks& rulebooks() {
  static Rulebooks shared(builtInFiles(), loadContent);
  return shared;
}

const CareerKind& careerKind() {
  static const CareerKind shared(rulebooks());
  return shared;
}

SaveFile fileOf(std::string_view text) {
  return readSaveFile({&careerKind(), &sideGamesKind(), &circuit::test::profileKind()}, "save.json", text);
}

Device::Game::Game(KeyValueStore& local, KeyValueStore& ownTab)
    : profiles(local, ownTab, readPlainName),
      circuit(profiles, circuit::test::profileKind(), circuit::ProfileSave::Start::AsTheGuest) {}

Device::Device(Buckets stored) {
  store.values = std::move(stored);
  reload();
}

void Device::reload() { game_ = std::make_unique<Game>(store, tab); }

void Device::revisit() {
  tab.values.clear();
  reload();
}

void Device::import(std::string_view bytes, const ImportChoices& choices) const {
  const SaveFile read = fileOf(bytes);
  carryOut(**this, planImport(**this, read, choices));
}

Buckets Device::buckets() const {
  Buckets kept = store.values;
  std::erase_if(kept, [](const auto& entry) { return entry.first.starts_with(keys::lastGoodCopy("")); });
  return kept;
}

void Device::step() const {
  CareerEvents events;
  if (const Verdict refused = careers().play(riggedAction(*career(), Outcome::Win), events))
    throw std::logic_error(inEnglish(reasonOf(refused)));
}

void Device::playTo(CareerPhase phase) const {
  while (career()->progress.phase != phase) step();
}

void Device::signUpWithCharacter(const std::string& name, std::uint64_t seed) const {
  Verdict refused = game_->profiles.createAccount("ann", hashed("aa"));
  if (!refused) refused = careers().create({name, "female_9"}, seed);
  if (refused) throw std::logic_error(inEnglish(reasonOf(refused)));
}

std::string Device::keyOf(std::string_view bucket) const {
  return concat(careerKind().keyPrefix(), careers().all().front().id, "_", bucket);
}

PasswordHash hashed(const std::string& hash) { return {.salt = "00ff", .hash = hash}; }

}  // namespace srps::test
