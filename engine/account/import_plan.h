#pragma once

#include "account/profiles.h"
#include "account/save_file.h"

// What importing a file would do on this device. A plan refers to its file.
namespace srps {

enum class ImportChoice : std::uint8_t { Skip, Take, KeepBoth };

/// What the player has said, by the id that a career has in the file.
using ImportChoices = std::map<std::string, ImportChoice>;

/// A career in the file, and what becomes of it.
struct Arrival {
  /// How the file's compares with the account's own version of it.
  enum class Standing : std::uint8_t { New, Same, Ahead, Level, Behind };

  const Save* incoming = nullptr;
  Standing standing = Standing::New;
  ImportChoice choice = ImportChoice::Skip;
  std::string hereId{};        ///< of the account's own version; empty if it has none
  std::optional<Save> here{};  ///< that version or its last good copy, if either opens
  bool isHereDamaged = false;
  bool hasRoom = true;  ///< for one more character in the account
};

/// An account's share of the file.
struct Destination {
  enum class Kind : std::uint8_t {
    NewAccount,    ///< it is added, with its own password
    SignedIn,      ///< the only kind whose arrivals the player decides
    OtherAccount,  ///< it is here already, and only gains
    Namesake,      ///< someone else here has its username: nothing is imported unless they sign in
    AtFault,       ///< nothing is imported until the account here has been recovered
    Nobody,        ///< a character, with nobody signed in to take it
    Shelf,         ///< careers of no account, which are kept for one to claim
  };

  Kind kind = Kind::Nobody;
  std::string folded{};
  std::string username{};
  const Parcel* parcel = nullptr;  ///< null unless the file has the account itself
  bool isStranger = false;         ///< the file's account and the one here share only their username
  std::vector<Arrival> arrivals{};

  bool isOpen() const { return kind != Kind::Namesake && kind != Kind::AtFault && kind != Kind::Nobody; }
};

struct ImportPlan {
  const SaveFile* file = nullptr;
  std::vector<Destination> destinations;
};

Arrival::Standing standingOf(const Save& incoming, const Save& here);

/// Where the player has not chosen, or may not, whichever version of a character is further on is kept.
ImportPlan planImport(const Profiles& profiles, const SaveFile& file, const ImportChoices& choices = {});

/// The character's own id, unless that is someone else's here. It is then another, and always the same one.
std::string idAt(const Profiles& profiles, const Destination& destination, const Save& incoming);
/// Whether the id is free, the account's own, or an unlisted character's that the account's file lays claim
/// to.
bool isOpenTo(const Profiles& profiles, const Destination& destination, const std::string& id);

}  // namespace srps
