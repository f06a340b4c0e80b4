#pragma once

#include <cstdint>
#include <functional>
#include <map>
#include <optional>
#include <string>

#include "json/text_file.h"
#include "platform/input.h"
#include "platform/page.h"
#include "text/language.h"

/// Everything that the game asks of the browser. shell/bridge.js is the other side.
namespace srps::web::bridge {

Input takeInput();
void showPage(Page page);

/// By path. scripts/site/bundles.js says what a bundle holds.
using BundleFiles = std::map<std::string, std::string, std::less<>>;

struct BundleState {
  int percent = 0;
  bool isHere = false;
  std::string failure;  ///< empty unless the latest try has failed
};

/// Does nothing if it is here or on its way. A frame is drawn whenever its state changes.
void fetchBundle(const std::string& name);
BundleState stateOfBundle(const std::string& name);
/// Once, of one that is here. Its music and sounds can be played from then on.
BundleFiles openBundle(const std::string& name);

/// In the player's language. Screens call `tr`.
std::string format(const std::string& context, const std::string& pattern,
                   std::span<const Language::Value> values);
std::string withCapital(const std::string& text);

struct LanguageOnOffer {
  std::string tag;
  std::string name;  ///< in itself
};
std::vector<LanguageOnOffer> languages();
/// With no tag, it follows the browser. A frame is drawn once it is in use, or could not be fetched.
void chooseLanguage(const std::string& tag);
std::string languageInUse();
bool hasLanguageFailed();

/// White text drawn by the browser, as `height` rows of RGBA pixels.
std::string rasterise(const std::string& text, int height, int baseline);
/// The width of that text, without drawing it.
int measure(const std::string& text, int height);

void playMusic(const std::string& name);
void playSound(const std::string& name);
/// From 0 to 1.
void setVolumes(double music, double effects);

std::string fieldValue(const std::string& id);
/// These two work at the end of its text.
void typeInField(const std::string& id, const std::string& text);
void eraseInField(const std::string& id);

struct TypedName {
  std::string text;    ///< trimmed and composed
  std::string folded;  ///< the same for any two that differ only in case or normalisation
  int length = 0;      ///< in characters as a person counts them
};
TypedName readName(const std::string& typed);

std::uint64_t randomWord();

/// Hashes the password field, with a hexadecimal salt. A frame is drawn when it is done.
void startHashing(const std::string& salt, int iterations);
std::optional<std::string> takeHash();

/// These work only in answer to a tap or a key. A phone offers the file on its share sheet.
void offerFile(const std::string& name, const std::string& text);
/// As offerFile, for that part of the frame that is being drawn.
void offerPicture(const std::string& name, Rect area);
/// To a phone's share sheet, or else to the clipboard. A frame is drawn when it has been tried there.
void offerText(const std::string& text);
/// A frame is drawn when the player has picked one.
void pickFile();

std::optional<TextFile> takePickedFile();
/// Whether the clipboard took the text, once that is known.
std::optional<bool> takeCopyResult();
/// "zoë-season-2": the text's words in any script, in a form that every file system takes.
std::string slugOf(const std::string& text);

/// UTC days since 1970.
int today();
/// When the UTC day ends, on the player's own clock: "1:00 PM".
std::string endOfToday();
/// The page's own, without its query.
std::string address();
/// What the page's address gives for that parameter. It is taken out of the address at the title.
std::optional<std::string> link(const std::string& parameter);

/// Asks the browser not to clear our storage when it wants room.
void askToKeepStorage();

/// Whether the browser has promised that and, if not, whether installing the game is a way out.
enum class Keeping : std::uint8_t { Promised, InstallByButton, InstallByMenu, Installed };
constexpr auto namesOf(Keeping) {
  return names("promised", "install-by-button", "install-by-menu", "installed");
}
Keeping keeping();
/// Works only in answer to a tap or a key.
void offerToInstall();

/// Runs `work`, and shows how long it took in the browser's performance timeline, where scripts/bench reads
/// it.
void timed(const std::string& name, const std::function<void()>& work);
/// Whether the page reloaded itself in the middle of play, so that the title screen would be a surprise.
bool isResuming();

enum class Area : std::uint8_t {
  Local,  ///< localStorage
  Tab,    ///< it lasts as long as the tab does, or goes to one that takes over
};
std::optional<std::string> getItem(Area area, const std::string& key);
/// These two are false if the storage is full or blocked.
bool setItem(Area area, const std::string& key, const std::string& value);
bool removeItem(Area area, const std::string& key);
std::vector<std::string> keysIn(Area area);

}  // namespace srps::web::bridge
