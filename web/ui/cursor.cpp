#include "ui/cursor.h"

#include <algorithm>
#include <utility>

#include <imgui.h>
#include <imgui_internal.h>

namespace srps::web {

void Cursor::notice(const InputEvent& event) {
  if (event.kind == InputKind::Press) isShown_ = false;
  if (event.kind == InputKind::Key || event.kind == InputKind::Focus) isShown_ = true;
  if (event.kind == InputKind::Focus) isArriving_ = std::exchange(id_, event.name) != event.name;
}

void Cursor::startPass(bool hasKey) {
  // ImGui moves in the pass after an arrow key. Any move that it makes at another time is ignored.
  mayMove_ = std::exchange(lastPassHadKey_, hasKey);
  defaultId_.clear();
  area_.reset();
  arrival_.reset();
}

bool Cursor::visit(const Control& spec, Rect whole, Rect shown) {
  const ImGuiID item = ImGui::GetItemID();
  const ImGuiID destination = mayMove_ ? GImGui->NavJustMovedToId : 0;
  const bool isLedHere = destination == item && id_ != spec.id;
  if (isLedHere) {
    id_ = spec.id;
    isArriving_ = true;
  }
  if (spec.takesFocus && defaultId_.empty()) defaultId_ = spec.id;
  if (id_ != spec.id) return false;

  // A step forward that has just been used up, such as Add, hands the cursor on.
  if (spec.flow != Flow::None && !spec.whyDisabled.empty() && lastUsed_ == spec.id) {
    lastUsed_.clear();
    return isLedHere;
  }
  if (GImGui->NavId != item && destination == 0) ImGui::SetFocusID(item, ImGui::GetCurrentWindow());
  area_ = shown;
  if (std::exchange(isArriving_, false)) arrival_ = whole;
  return isLedHere;
}

void Cursor::noteUse(const Control& spec) {
  id_ = spec.id;
  lastUsed_ = spec.whyDisabled.empty() ? spec.id : "";
}

bool Cursor::endPass(const Page& page) {
  if (area_ || page.twins.empty()) return false;
  for (const Flow flow : {Flow::Next, Flow::Choice}) {
    const auto twin = std::ranges::find_if(
        page.twins, [&](const Twin& each) { return each.flow == flow && !each.disabled; });
    if (defaultId_.empty() && twin != page.twins.end()) defaultId_ = twin->id;
  }
  id_ = defaultId_.empty() ? page.twins.front().id : defaultId_;
  return true;
}

}  // namespace srps::web
