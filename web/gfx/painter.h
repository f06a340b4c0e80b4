#pragma once

#include <functional>
#include <span>

#include "gfx/renderer.h"
#include "gfx/typesetter.h"

namespace srps::web {

struct SpriteStyle {
  Colour tint = untinted;
  bool mirrored = false;
};

/// Draws whole pixels into the current ImGui window.
class Painter {
 public:
  Painter(const Art& art, Renderer& renderer);

  const Art& art() const { return art_; }
  Typesetter& typesetter() { return typesetter_; }

  /// Call once the frame's window has begun, and `end` before it ends.
  void begin(Rect canvas);
  void end();

  Rect clip() const { return clip_; }
  void clipped(Rect area, const std::function<void()>& draw);
  /// Runs `front` first but shows it over `back`, whose size may depend on it. It does not nest.
  static void layered(const std::function<void()>& front, const std::function<void()>& back);

  void fill(Rect area, Colour colour);
  /// A `thickness` above 1 grows to the right and downwards.
  void line(Point from, Point to, Colour colour, int thickness = 1);
  /// Every other pixel.
  void checker(Rect area, Colour colour);
  /// Equal stripes from the top down, dithered where they meet.
  void bands(Rect area, std::span<const Colour> colours);
  /// One pixel thick, without its corner pixels.
  void outline(Rect area, Colour topLeft, Colour bottomRight);
  void outline(Rect area, Colour colour) { outline(area, colour, colour); }

  void sprite(std::string_view name, Point topLeft, SpriteStyle style = {});
  /// Centred in `area`.
  void sprite(std::string_view name, Rect area, SpriteStyle style = {});
  /// Repeats both ways, with a corner at `origin`.
  void tile(std::string_view name, Rect area, Point origin);

  void glyphs(Font font, std::string_view text, Point topLeft, Colour colour);

 private:
  void quad(const Image& image, Rect target, SpriteStyle style);
  void tile(const Image& image, Rect area, Point origin, Colour tint);

  const Art& art_;
  Renderer& renderer_;
  Typesetter typesetter_;
  std::string checkerPixels_;
  Image solid_;
  Image checker_;
  Rect clip_;
};

}  // namespace srps::web
