#include "support/device.h"

#include <cctype>
#include <stdexcept>

#include "save/keys.h"
#include "support/careers.h"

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

std::optional<std::string> MemoryStore::get(const std::string& key) const {
  return values.contains(key) ? std::optional(values.at(key)) : std::nullopt;
}

bool MemoryStore::set(const std::string& key, const std::string& value) {
  if (!takeWrite()) return false;
  values[key] = value;
  keysWritten.push_back(key);
  return true;
}

bool MemoryStore::remove(const std::string& key) {
  if (!takeWrite()) return false;
  values.erase(key);
  return true;
}

bool MemoryStore::takeWrite() {
  if (writesLeft == 0) return false;
  if (writesLeft) --*writesLeft;
  return true;
}

void Device::reload() { profiles_ = std::make_unique<Profiles>(content(), store, readPlainName); }

void Device::signUpWithCharacter(const std::string& name, std::uint64_t seed) {
  Complaint complaint = profiles_->createAccount("ann", hashed("aa"));
  if (!complaint) complaint = profiles_->createCharacter(name, "female_9", seed);
  if (complaint) throw std::logic_error(*complaint);
}

std::string Device::keyOf(std::string_view bucket) const {
  return keys::character(profiles_->characters().front().file.id(), bucket);
}

PasswordHash hashed(const std::string& hash) { return {.salt = "00ff", .hash = hash}; }

}  // namespace srps::test
