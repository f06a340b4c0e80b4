#pragma once

#include "save/accounts.h"
#include "save/career_file.h"

// Saves as files, for taking to another device. shell/raw-export.js writes the Storage kind too.

namespace srps {

enum class SaveKind : std::uint8_t {
  Character,
  Account,
  Storage,  ///< every byte that a browser held, sound or not
};
constexpr auto namesOf(SaveKind) { return names("character", "account", "storage"); }

/// What is imported in one go.
struct Parcel {
  std::optional<Account> account;
  std::vector<CareerFile> careers;
};

struct SaveFile {
  SaveKind kind = SaveKind::Character;
  std::vector<Parcel> parcels;       ///< at least one; more only from Storage
  std::vector<std::string> leftOut;  ///< what could not be read, which only Storage tolerates
};

std::string writeSaveFile(SaveKind kind, Buckets buckets);

/// Throws DataError, whose message starts with `name`.
SaveFile readSaveFile(Rulebooks& rulebooks, std::string_view name, std::string_view bytes);

}  // namespace srps
