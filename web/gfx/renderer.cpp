#include "gfx/renderer.h"

#include <stdexcept>

#include <SDL.h>
#include <emscripten/html5.h>
#include <imgui.h>
#include <imgui_impl_sdlrenderer2.h>

#include "core/text.h"

namespace srps::web {

namespace {

/// ImGui must have a font, but Painter draws all text. Letting it build its own would link a TrueType
/// rasteriser.
void giveImGuiABlankFont() {
  ImFontAtlas& atlas = *ImGui::GetIO().Fonts;
  atlas.Fonts.push_back(IM_NEW(ImFont));
  atlas.Fonts.back()->ContainerAtlas = &atlas;
  atlas.Fonts.back()->FontSize = 1;
  atlas.TexReady = true;
}

}  // namespace

Renderer::Renderer() {
  SDL_SetHint(SDL_HINT_RENDER_BATCHING, "1");
  SDL_VideoInit(nullptr);
  window_ = SDL_CreateWindow("Superhuman Rock Paper Scissors", 0, 0, 1, 1, 0);
  ImGui::CreateContext();
  ImGui::GetIO().IniFilename = nullptr;
  giveImGuiABlankFont();
  attach();
}

void Renderer::rebuild() {
  ImGui_ImplSDLRenderer2_Shutdown();
  SDL_DestroyRenderer(renderer_);
  emptyAtlas();
  attach();
}

void Renderer::attach() {
  renderer_ = SDL_CreateRenderer(window_, -1, 0);
  if (renderer_ == nullptr)
    throw std::runtime_error(concat("The canvas cannot be drawn on: ", SDL_GetError()));
  // The shell gathers all input. SDL's own listeners, which it adds again with a renderer, would cancel
  // typing, the browser's keys and its zoom gestures.
  emscripten_html5_remove_all_event_listeners();
  atlas_ = SDL_CreateTexture(renderer_, SDL_PIXELFORMAT_ABGR8888, SDL_TEXTUREACCESS_STATIC, atlasWidth,
                             atlasHeight);
  SDL_SetTextureBlendMode(atlas_, SDL_BLENDMODE_BLEND);
  ImGui_ImplSDLRenderer2_Init(renderer_);
}

void Renderer::emptyAtlas() {
  placed_.clear();
  shelf_ = {};
}

void Renderer::prepare(int width, int height) {
  const ImVec2 size(static_cast<float>(width), static_cast<float>(height));
  ImVec2& current = ImGui::GetIO().DisplaySize;
  if (size.x != current.x || size.y != current.y) SDL_SetWindowSize(window_, width, height);
  current = size;
  SDL_FlushEvents(SDL_FIRSTEVENT, SDL_LASTEVENT);

  // No frame needs half of the atlas, so emptying it here means that it never fills during one.
  if (shelf_.bottom() > atlasHeight / 2) emptyAtlas();
}

void Renderer::present() {
  SDL_RenderClear(renderer_);
  ImGui_ImplSDLRenderer2_RenderDrawData(ImGui::GetDrawData());
  SDL_RenderPresent(renderer_);
}

Rect Renderer::place(const Image& image) {
  const auto [entry, isNew] = placed_.try_emplace(&image);
  if (!isNew) return entry->second;

  if (shelf_.w + image.width > atlasWidth) shelf_ = {0, shelf_.bottom(), 0, 0};
  const SDL_Rect target{shelf_.w, shelf_.y, image.width, image.height};
  shelf_.w += image.width;
  shelf_.h = std::max(shelf_.h, image.height);

  std::vector<std::uint32_t> pixels(image.pixels.size());
  std::ranges::transform(image.pixels, pixels.begin(), [&](unsigned char index) {
    return index == 0 ? 0 : image.colours[index - 1].packed();
  });
  SDL_UpdateTexture(atlas_, &target, pixels.data(), image.width * 4);
  entry->second = {target.x, target.y, target.w, target.h};
  return entry->second;
}

}  // namespace srps::web
