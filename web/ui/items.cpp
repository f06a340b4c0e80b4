#include "ui/items.h"

#include <cfloat>

#include <imgui.h>

namespace srps::web::items {
namespace {

constexpr ImGuiWindowFlags bareWindow = ImGuiWindowFlags_NoDecoration | ImGuiWindowFlags_NoBackground |
                                        ImGuiWindowFlags_NoMove | ImGuiWindowFlags_NoScrollWithMouse;

ImVec2 toVec(int x, int y) { return {static_cast<float>(x), static_cast<float>(y)}; }

/// Scrolling is scrollPanel's, which has flicks and whole pixels, so ImGui's windows are held still.
void placeNextWindow(Point corner) {
  ImGui::SetNextWindowPos(toVec(corner.x, corner.y));
  ImGui::SetNextWindowScroll({0, 0});
}

}  // namespace

void configure() {
  ImGuiIO& io = ImGui::GetIO();
  io.ConfigFlags = ImGuiConfigFlags_NavEnableKeyboard;
  io.ConfigInputTrickleEventQueue = false;
}

void setPointer(std::optional<Point> at, bool isDown) {
  const ImVec2 place = at ? toVec(at->x, at->y) : ImVec2(-FLT_MAX, -FLT_MAX);
  ImGui::GetIO().AddMousePosEvent(place.x, place.y);
  ImGui::GetIO().AddMouseButtonEvent(ImGuiMouseButton_Left, isDown);
}

void setArrow(std::optional<InputAction> down) {
  ImGuiIO& io = ImGui::GetIO();
  io.AddKeyEvent(ImGuiKey_LeftArrow, down == InputAction::Left);
  io.AddKeyEvent(ImGuiKey_RightArrow, down == InputAction::Right);
  io.AddKeyEvent(ImGuiKey_UpArrow, down == InputAction::Up);
  io.AddKeyEvent(ImGuiKey_DownArrow, down == InputAction::Down);
}

void beginPass() {
  ImGui::NewFrame();
  placeNextWindow({});
  ImGui::SetNextWindowSize(ImGui::GetIO().DisplaySize);
  ImGui::Begin("game", nullptr, bareWindow);
  ImGui::PushClipRect({0, 0}, ImGui::GetIO().DisplaySize, false);
}

void endPass() {
  ImGui::PopClipRect();
  ImGui::End();
  ImGui::Render();
}

State add(const std::string& id, Rect area, const std::optional<Group>& group, bool claimsFocus) {
  // A group's window is open only for the item, so that all painting stays in one draw list.
  if (group) {
    placeNextWindow({group->area.x, group->area.y});
    ImGui::BeginChild(group->id.c_str(), toVec(group->area.w, group->area.h), ImGuiChildFlags_None,
                      bareWindow | ImGuiWindowFlags_NavFlattened);
  }
  ImGui::SetCursorScreenPos(toVec(area.x, area.y));
  State state;
  state.tapped = ImGui::InvisibleButton(id.c_str(), toVec(area.w, area.h));
  state.hovered = ImGui::IsItemHovered(ImGuiHoveredFlags_NoNavOverride);
  state.held = state.hovered && ImGui::IsItemActive();
  state.focused = ImGui::IsItemFocused();
  // ImGui drops the request if it then meets the item that has the focus in another window, so that lets go
  // first.
  if (claimsFocus && !state.focused) ImGui::SetWindowFocus(nullptr);
  if (claimsFocus) ImGui::SetKeyboardFocusHere(-1);
  if (group) ImGui::EndChild();
  return state;
}

}  // namespace srps::web::items
