#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "platform/input.h"
#include "platform/page.h"
#include "save/accounts.h"
#include "save/names.h"
#include "save/store.h"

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
/// To a phone's share sheet, or else to the clipboard. Returns whether it went to the clipboard.
bool offerText(const std::string& text);

/// UTC days since 1970.
int today();
/// The page's own, without its query.
std::string address();
/// What the page's address gives for "challenge".
std::optional<std::string> linkedChallenge();

/// Asks the browser not to clear our storage when it wants room.
void askToKeepStorage();
/// Runs `work`, and shows how long it took in the browser's performance timeline, where scripts/bench reads
/// it.
void timed(const char* name, const std::function<void()>& work);
/// Whether the page reloaded itself in the middle of play, so that the title screen would be a surprise.
bool isResuming();

class LocalStorage final : public KeyValueStore {
 public:
  std::optional<std::string> get(const std::string& key) const override;
  bool set(const std::string& key, const std::string& value) override;
  bool remove(const std::string& key) override;
  std::vector<std::string> keys() const override;
};

}  // namespace srps::web::bridge
