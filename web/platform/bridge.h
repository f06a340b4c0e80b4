#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "platform/input.h"
#include "platform/page.h"
#include "account/buckets.h"
#include "account/names.h"
#include "store/store.h"

/// Everything that the game asks of the browser. shell/bridge.js is the other side.
namespace srps::web::bridge {

Input takeInput();
void showPage(Page page);

/// The baked art, laid out as scripts/art/pack.js describes.
std::string artCatalogue();
std::string pixelsOf(int picture);

/// White text drawn by the browser, as `height` rows of RGBA pixels.
std::string rasterise(const std::string& text, int height, int baseline);
/// The width that `rasterise` would give it.
int measure(const std::string& text, int height);

/// The names are those of assets/audio/. Volumes are percentages.
void playMusic(const std::string& name);
void playSound(const std::string& name);
void setVolumes(int music, int effects);

std::string fieldValue(const std::string& id);
Name readName(const std::string& typed);
std::uint64_t randomWord();

/// Hashes the password field with the recipe's salt and iterations. A frame is drawn when it is done.
void startHashing(const PasswordHash& recipe);
std::optional<std::string> takeHash();

struct File {
  std::string name;
  std::string bytes;
};

/// These two work only in answer to a tap or a key. A phone offers the file on its share sheet.
void offerFile(const File& file);
/// A frame is drawn when the player has picked one, of which no more is read than shows that it is too big.
void pickFile();
std::optional<File> takePickedFile();
/// As offerFile, for that part of the frame that is being drawn.
void offerPicture(const std::string& name, Rect area);
/// To a phone's share sheet, or else to the clipboard. A frame is drawn when it has been tried there.
void offerText(const std::string& text);
/// Whether the clipboard took it, once that is known.
std::optional<bool> takeCopyResult();
/// "zoë-season-2": the text's words in any script, in a form that every file system takes.
std::string slugOf(const std::string& text);

/// UTC days since 1970.
int today();
/// When the UTC day ends, on the player's own clock: "1:00 PM".
std::string endOfToday();
/// The page's own, without its query.
std::string address();
/// What the page's address gives for "challenge".
std::optional<std::string> linkedChallenge();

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
void timed(const char* name, const std::function<void()>& work);
/// Whether the page reloaded itself in the middle of play, so that the title screen would be a surprise.
bool isResuming();

class Storage final : public KeyValueStore {
 public:
  /// "local" is localStorage. "tab" lasts as long as the tab does, or goes to one that takes over.
  explicit Storage(std::string_view area) : area_(area) {}

  std::optional<std::string> get(const std::string& key) const override;
  bool set(const std::string& key, const std::string& value) override;
  bool remove(const std::string& key) override;
  std::vector<std::string> keys() const override;

 private:
  std::string area_;
};

}  // namespace srps::web::bridge
