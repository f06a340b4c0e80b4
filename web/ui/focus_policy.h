#pragma once

#include <optional>
#include <span>
#include <string>

#include "core/input_action.h"
#include "platform/page.h"

// Where the focus is sent when ImGui has nowhere for it, and where Tab stops.
namespace srps::web {

/// The first enabled way forward, else the first enabled choice, else the first of `twins`, which has one.
const Twin& defaultOf(std::span<const Twin> twins);

/// ImGui looks to the left and right only along a line. This is the nearest twin that lies wholly to that
/// side of `from`, at any height, or null.
const Twin* nearestBeside(std::span<const Twin> twins, Rect from, InputAction side);

/// Up and down, ImGui goes to the nearest line, however far aside. This is the twin of the same width that
/// touches that edge of `from`, or null.
const Twin* nextInColumn(std::span<const Twin> twins, Rect from, InputAction edge);

/// The twin whose middle is nearest to that of `from`, or null.
const Twin* nearestTo(std::span<const Twin> twins, Rect from);

/// Leaves one stop for Tab among `twins`: the one with the focus, else the one selected, else the first.
void shareTabStop(std::span<Twin> twins, const std::string& focus);

}  // namespace srps::web
