#pragma once

#include "core/enums.h"
#include "ui/ui.h"

// People at the size of a face-off. assets/classic/art/busts/index.js gives the layout of their layers.
namespace srps::web {

inline constexpr Point bustSize{96, 112};
inline constexpr Point handSize{64, 48};

enum class Face : std::uint8_t { Calm, Blink, Tell, Lean, Sweat, Gloat, Slump, Cheer };
constexpr auto namesOf(Face) {
  return names("calm", "blink", "tell", "lean", "sweat", "gloat", "slump", "cheer");
}

struct Bust {
  std::string portrait;
  Point at;  ///< the top left of its frame
  Face face = Face::Calm;
  bool facesLeft = false;
};

/// The tone of the hands that go with a portrait.
const std::string& skinToneOf(Ui& ui, const std::string& portrait);

/// It breathes, blinks, and holds its head to suit its face.
void drawBust(Ui& ui, const Bust& bust);

/// The bust's hand in that pose, with its sleeve.
void drawArm(Ui& ui, const Bust& bust, Point handAt, std::string_view pose);

/// With both arms up. `drawPrize` is given the bottom middle of what they hold.
void drawLifting(Ui& ui, const Bust& bust, const std::function<void(Point)>& drawPrize);

}  // namespace srps::web
