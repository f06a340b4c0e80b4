#pragma once

#include "classic/save/accounts.h"
#include "classic/save/career_file.h"

// Saves as files, for taking to another device. shell/raw-export.js writes the Storage kind too.

namespace srps {

enum class SaveKind : std::uint8_t {
  Character,
  Account,
  Storage,  ///< every byte that a browser held, sound or not
};
constexpr auto namesOf(SaveKind) { return names("character", "account", "storage"); }

/// One account's careers, or those that no account in the file lists.
struct Parcel {
  std::optional<Account> account;
  std::vector<CareerFile> careers;
  std::vector<CareerFile> removed{};
};

struct SaveFile {
  SaveKind kind = SaveKind::Character;
  std::string owner;                 ///< the username that a character was exported under, if the file says
  std::vector<Parcel> parcels;       ///< one; or, from Storage, any number
  std::optional<Meta> device;        ///< only from Storage
  std::vector<std::string> leftOut;  ///< what could not be read, or was taken from its last good copy
};

/// What goes into a file.
struct Export {
  SaveKind kind = SaveKind::Character;
  Buckets sound{};
  Buckets raw{};  ///< written as strings, since they may be anything
  std::string owner{};
};

std::string writeSaveFile(Export contents);

/// Throws DataError, whose message starts with `name`.
SaveFile readSaveFile(Rulebooks& rulebooks, std::string_view name, std::string_view bytes);

}  // namespace srps
