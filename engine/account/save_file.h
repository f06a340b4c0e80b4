#pragma once

#include "account/buckets.h"
#include "account/save_kind.h"

// Saves as files, for taking to another device. shell/raw-export.js writes the Storage kind too.

namespace srps {

enum class FileKind : std::uint8_t {
  Character,
  Account,
  Storage,   ///< every byte that a browser held, sound or not
  Progress,  ///< one player's save of one mode, as the guest's. It is for whoever imports it.
};
constexpr auto namesOf(FileKind) { return names("character", "account", "storage", "progress"); }

/// One account's characters, or those that no account in the file lists.
struct Parcel {
  std::optional<Account> account;
  std::vector<Save> characters;
  std::vector<Save> removed{};
};

struct SaveFile {
  FileKind kind = FileKind::Character;
  std::string owner;              ///< the username that a character was exported under, if the file says
  std::vector<Parcel> parcels;    ///< one; or, from Storage, any number
  std::vector<Save> playerSaves;  ///< the accounts' and the guest's
  std::optional<DeviceSettings> settings;  ///< only from Storage
  std::vector<Message> leftOut;            ///< what could not be read, or was taken from its last good copy
};

/// What goes into a file.
struct Export {
  FileKind kind = FileKind::Character;
  Buckets sound{};
  Buckets raw{};  ///< written as strings, since they may be anything
  std::string owner{};
};

std::string writeSaveFile(Export contents);

/// It reads the saves of those kinds, one of which has the Character scope. Throws DataError, whose message
/// starts with `name`.
SaveFile readSaveFile(const SaveKinds& kinds, std::string_view name, std::string_view text);

}  // namespace srps
