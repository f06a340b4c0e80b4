#include "app/busts.h"

#include "core/text.h"

namespace srps::web {
namespace {

/// Layers are cropped, and their notes say where each lies in a frame of that width.
void drawLayer(Painter& paint, const std::string& sprite, Point frame, bool mirrored,
               int frameWidth = bustSize.x) {
  const Art& art = paint.art();
  const std::vector<std::string_view> offset = split(art.note("at/" + sprite), ' ');
  const int left = parseInt(offset[0]).value_or(0);
  const int x = mirrored ? frameWidth - left - art.sprite(sprite).width : left;
  paint.sprite(sprite, Point{frame.x + x, frame.y + parseInt(offset[1]).value_or(0)}, {.mirrored = mirrored});
}

/// Offset by who it is, so that two people do not move in unison.
int ownTick(Ui& ui, const Bust& bust) {
  const int tick = ui.clock().tick();
  return tick > 0 ? tick + static_cast<int>(std::hash<std::string>()(bust.portrait) % 29) : 1;
}

/// Forwards and down.
Point headOffset(Face face, int tick) {
  const int breath = tick / 6 % 2;
  switch (face) {
    case Face::Lean: return {4, 3};
    case Face::Sweat: return {-2 + tick / 2 % 2, 2};
    case Face::Gloat: return {-2, -2 + tick / 2 % 2};
    case Face::Slump: return {2, 6 + breath};
    case Face::Cheer: return {0, -2 + tick / 2 % 2 * 2};
    default: return {0, breath};
  }
}

void drawFigure(Ui& ui, const Bust& bust, std::string_view torso) {
  const int tick = ownTick(ui, bust);
  const Point offset = headOffset(bust.face, tick);
  const Point head{bust.at.x + (bust.facesLeft ? -offset.x : offset.x), bust.at.y + offset.y};
  const std::string person = concat("bust/", bust.portrait, "/");
  const Face face = bust.face == Face::Calm && tick % 29 == 0 ? Face::Blink : bust.face;
  const auto draw = [&](const std::string& name, Point frame) {
    drawLayer(ui.paint(), name, frame, bust.facesLeft);
  };
  draw(person + "back", head);
  draw(concat(person, torso), bust.at);
  draw(person + "head", head);
  draw(concat(person, "face/", nameOf(face)), head);
  if (face == Face::Sweat) draw(concat("bust/sweat/", tick % 4), head);
  if (face == Face::Tell) draw(concat("bust/twitch/", tick / 2 % 2), head);
}

}  // namespace

const std::string& skinToneOf(Ui& ui, const std::string& portrait) {
  return ui.paint().art().note("skin/" + portrait);
}

void drawBust(Ui& ui, const Bust& bust) { drawFigure(ui, bust, "body"); }

void drawArm(Ui& ui, const Bust& bust, Point handAt, std::string_view pose) {
  ui.paint().sprite(concat("hand/", skinToneOf(ui, bust.portrait), "/", pose), handAt,
                    {.mirrored = bust.facesLeft});
  drawLayer(ui.paint(), concat("bust/", bust.portrait, "/sleeve"), handAt, bust.facesLeft, handSize.x);
}

void drawLifting(Ui& ui, const Bust& bust, const std::function<void(Point)>& drawPrize) {
  drawFigure(ui, bust, "lifting");
  drawPrize({bust.at.x + bustSize.x / 2, bust.at.y - 2});
  drawLayer(ui.paint(), concat("bust/", bust.portrait, "/grip"), bust.at, bust.facesLeft);
}

}  // namespace srps::web
