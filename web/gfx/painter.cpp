#include "gfx/painter.h"

#include <imgui.h>

#include "core/lists.h"

namespace srps::web {
namespace {

constexpr int checkerSize = 64;

ImVec2 toVec(int x, int y) { return {static_cast<float>(x), static_cast<float>(y)}; }

ImVec2 toTexture(int x, int y) {
  return {static_cast<float>(x) / Renderer::atlasWidth, static_cast<float>(y) / Renderer::atlasHeight};
}

}  // namespace

Painter::Painter(const Art& art, Renderer& renderer)
    : art_(art), renderer_(renderer), typesetter_(art), solid_{1, 1, {&untinted, 1}, "\1"} {
  for (int at = 0; at < checkerSize * checkerSize; ++at) {
    checkerPixels_.push_back(static_cast<char>((at + at / checkerSize) % 2));
  }
  checker_ = {checkerSize, checkerSize, {&untinted, 1}, checkerPixels_};
}

void Painter::begin(Rect canvas) {
  clip_ = canvas;
  ImGui::GetWindowDrawList()->PushClipRectFullScreen();
  ImGui::GetWindowDrawList()->PushTextureID(renderer_.texture());
}

void Painter::end() {
  clip_ = {};
  ImGui::GetWindowDrawList()->PopTextureID();
  ImGui::GetWindowDrawList()->PopClipRect();
}

void Painter::clipped(Rect area, const std::function<void()>& draw) {
  const Rect outer = std::exchange(clip_, clip_.clippedTo(area));
  draw();
  clip_ = outer;
}

void Painter::layered(const std::function<void()>& front, const std::function<void()>& back) {
  ImDrawList& list = *ImGui::GetWindowDrawList();
  list.ChannelsSplit(2);
  list.ChannelsSetCurrent(1);
  front();
  list.ChannelsSetCurrent(0);
  back();
  list.ChannelsMerge();
}

// Clipping here rather than with scissors keeps a whole frame to one draw call.
void Painter::quad(const Image& image, Rect target, SpriteStyle style) {
  const Rect shown = target.clippedTo(clip_);
  if (shown.isEmpty()) return;
  Rect source = renderer_.place(image);
  if (&image != &solid_) {
    const int skipped = shown.x - target.x;
    source = {style.mirrored ? source.right() - skipped : source.x + skipped, source.y + shown.y - target.y,
              style.mirrored ? -shown.w : shown.w, shown.h};
  }
  ImDrawList& list = *ImGui::GetWindowDrawList();
  list.PrimReserve(6, 4);
  list.PrimRectUV(toVec(shown.x, shown.y), toVec(shown.right(), shown.bottom()),
                  toTexture(source.x, source.y), toTexture(source.right(), source.bottom()),
                  style.tint.packed());
}

void Painter::fill(Rect area, Colour colour) { quad(solid_, area, {colour}); }

void Painter::line(Point from, Point to, Colour colour, int thickness) {
  const int steps = std::max({std::abs(to.x - from.x), std::abs(to.y - from.y), 1});
  const auto along = [&](int start, int end, int step) {
    return (2 * (start * (steps - step) + end * step) + steps) / (2 * steps);
  };
  for (int step = 0; step <= steps; ++step)
    fill({along(from.x, to.x, step), along(from.y, to.y, step), thickness, thickness}, colour);
}

void Painter::checker(Rect area, Colour colour) { tile(checker_, area, {}, colour); }

void Painter::bands(Rect area, std::span<const Colour> colours) {
  const int count = sizeOf(colours);
  const int blend = area.h >= count * 12 ? 2 : 1;
  for (int band = 0; band < count; ++band) {
    const int top = area.y + area.h * band / count;
    fill({area.x, top, area.w, area.y + area.h * (band + 1) / count - top}, colours[band]);
    if (band > 0 && colours[band - 1] != colours[band])
      checker({area.x, top, area.w, blend}, colours[band - 1]);
  }
}

void Painter::outline(Rect area, Colour topLeft, Colour bottomRight) {
  fill({area.x + 1, area.y, area.w - 2, 1}, topLeft);
  fill({area.x, area.y + 1, 1, area.h - 2}, topLeft);
  fill({area.x + 1, area.bottom() - 1, area.w - 2, 1}, bottomRight);
  fill({area.right() - 1, area.y + 1, 1, area.h - 2}, bottomRight);
}

void Painter::sprite(std::string_view name, Point topLeft, SpriteStyle style) {
  const Image& image = art_.sprite(name);
  quad(image, {topLeft.x, topLeft.y, image.width, image.height}, style);
}

void Painter::sprite(std::string_view name, Rect area, SpriteStyle style) {
  const Image& image = art_.sprite(name);
  quad(image, area.centred(image.width, image.height), style);
}

void Painter::tile(std::string_view name, Rect area, Point origin) {
  tile(art_.sprite(name), area, origin, untinted);
}

void Painter::tile(const Image& image, Rect area, Point origin, Colour tint) {
  const auto firstEdge = [](int edge, int from, int size) {
    return edge - ((edge - from) % size + size) % size;
  };
  const Rect shown = area.clippedTo(clip_);
  clipped(shown, [&] {
    for (int y = firstEdge(shown.y, origin.y, image.height); y < shown.bottom(); y += image.height) {
      for (int x = firstEdge(shown.x, origin.x, image.width); x < shown.right(); x += image.width) {
        quad(image, {x, y, image.width, image.height}, {tint});
      }
    }
  });
}

void Painter::glyphs(Font font, std::string_view text, Point topLeft, Colour colour) {
  for (const Glyph* glyph : typesetter_.shape(font, text)) {
    const Image& image = glyph->image;
    quad(image, {topLeft.x + glyph->offset.x, topLeft.y + glyph->offset.y, image.width, image.height},
         {colour});
    topLeft.x += glyph->advance;
  }
}

}  // namespace srps::web
