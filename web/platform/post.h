#pragma once

#include <memory>
#include <string>
#include <vector>

#include "core/enums.h"

/// Messages through Nostr relays, and the cryptography that goes with them. shell/postbox.js is the other
/// side.
namespace srps::web::post {

/// A host may have emptied the list.
bool hasRelays();
/// Since 1970, by the device's clock.
double seconds();

enum class Library : std::uint8_t { Idle, Loading, Ready, Failed };
constexpr auto namesOf(Library) { return names("idle", "loading", "ready", "failed"); }
/// It fetches a script from the game's own site, and contacts no relay. A frame is drawn when it is done.
void loadLibrary();
Library library();

// All that follows needs it to be ready.

/// The function of that name in shell/post/crypto.js.
std::string compute(const char* function, const std::string& first = "", const std::string& second = "");
bool verify(const std::string& publicKey, const std::string& text, const std::string& signature);
/// Its rows, with a space between them and a 1 for each dark square.
std::string qrCodeOf(const std::string& text);

struct Delivery {
  std::string author;  ///< the public key that signed it
  std::string text;    ///< cut short just past the room's limit
  double stamp = 0;
};

struct News {
  bool hasRead = false;   ///< what the relays held when the room was opened
  double heardAsOf = 0;   ///< a time before which nothing that a reachable relay holds has been missed
  double heldStamp = 0;   ///< of the latest message written that a relay has given back
  bool isCutOff = false;  ///< no relay can be reached, or none will take the latest. It keeps trying.
  bool isTooLarge = false;
  std::vector<Delivery> letters;
};

/// Where those who know a secret each keep one message. Relays are contacted for as long as it lasts, and a
/// frame is drawn whenever it has news.
class Room {
 public:
  struct Options {
    std::string secret;
    bool isCode = false;      ///< the secret is a typed one, which takes a moment to stretch
    std::string secretKey{};  ///< for writing
    int mostBytes = 0;
    int lifetime = 0;  ///< the seconds for which relays are asked to keep a message
  };

  explicit Room(Options options);
  Room(const Room&) = delete;
  Room& operator=(const Room&) = delete;
  ~Room();

  News takeNews();
  /// In place of the last, whose stamp must be lower. The room must have been read.
  void write(const std::string& text, double stamp);
  /// Connects afresh.
  void refresh();

 private:
  struct Handle;
  std::unique_ptr<Handle> handle_;
};

}  // namespace srps::web::post
