#pragma once

#include <memory>

#include "account/profiles.h"
#include "platform/bridge.h"
#include "text/message.h"

namespace srps::web {

class App;

/// A way to play, with its own screens and saves. It is made once its bundle is here, and then lasts.
class Mode {
 public:
  virtual ~Mode() = default;

  /// By the id of one of its title entries or, for the home mode, one of the `doors`.
  virtual void enter(std::string_view entry) = 0;
  /// The page's address has one of its links.
  virtual void follow(std::string_view /*parameter*/, const std::string& /*value*/) {}
  /// Before each frame, when state may change, whichever screen is showing.
  virtual void update() {}
  /// "Alex, season 3": what Continue would go back to, if anything.
  virtual std::string whereLeft() const { return ""; }
  /// Whether the player has enough to lose that they should hear how a browser may lose it.
  virtual bool isWorthABackup() const { return false; }
};

/// The ways into the home mode, whose characters accounts list.
namespace doors {
inline constexpr std::string_view play = "play";  ///< nobody is signed in
inline constexpr std::string_view carryOn = "continue";
inline constexpr std::string_view characters = "characters";
inline constexpr std::string_view welcome = "welcome";  ///< someone has just signed in
inline constexpr std::string_view resume = "resume";  ///< the page has reloaded itself in the middle of play
}  // namespace doors

struct TitleEntry {
  enum class Place : std::uint8_t { Main, Quick, Lesser, Corner, Saves };

  std::string id;  ///< of its control
  Phrase label;
  Place place = Place::Quick;
  std::string icon{};  ///< for a corner
};

/// A row of the table of modes. web/NAME/ defines `ModeListing NAMEMode()`, and the build lists it.
struct ModeListing {
  std::string name;  ///< of its bundle
  std::vector<TitleEntry> entries;
  std::vector<std::string> links{};  ///< parameters of the page's address
  /// It is given the bundle's data/ files, and adds its kinds of save to the profiles.
  std::unique_ptr<Mode> (*start)(App& app, bridge::BundleFiles&& data) = nullptr;
  std::string builtOn{};  ///< an earlier mode, which is started first
  /// A line for the title, from the mode's save and without its bundle. It may be empty.
  Message (*news)(const Profiles& profiles) = nullptr;
};

/// The first is the home mode. Its bundle is fetched straight after the title, and any other's on entry.
std::vector<ModeListing> tableOfModes();

}  // namespace srps::web
