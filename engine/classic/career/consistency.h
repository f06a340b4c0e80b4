#pragma once

#include <optional>
#include <string_view>

#include "classic/career/state.h"

namespace srps {

/// The first way in which the career's parts disagree, if any. The rules and the view are safe to run on a
/// career whose values are each in range and which passes this.
std::optional<Phrase> inconsistencyIn(const Content& content, const Career& career);

}  // namespace srps
