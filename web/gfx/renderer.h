#pragma once

#include <unordered_map>

#include "gfx/art.h"

struct SDL_Window;
struct SDL_Renderer;
struct SDL_Texture;

namespace srps::web {

/// The canvas, the ImGui context and the one texture that everything is drawn from. It lasts as long as the
/// page.
class Renderer {
 public:
  static constexpr int atlasWidth = 1024;
  static constexpr int atlasHeight = 2048;

  Renderer();

  /// For when the browser has given back a WebGL context that it took away, with nothing in it.
  void rebuild();

  /// Call before each frame's drawing.
  void prepare(int width, int height);
  /// Puts the last ImGui frame on the canvas.
  void present();

  void* texture() const { return atlas_; }
  /// Where the image is in the texture, copying it there on first use. It must stay at its address.
  Rect place(const Image& image);

 private:
  void attach();
  void emptyAtlas();

  SDL_Window* window_ = nullptr;
  SDL_Renderer* renderer_ = nullptr;
  SDL_Texture* atlas_ = nullptr;
  std::unordered_map<const Image*, Rect> placed_;
  Rect shelf_;  // the filled part of the row of images that is being added to
};

}  // namespace srps::web
