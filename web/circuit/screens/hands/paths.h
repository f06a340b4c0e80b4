#pragma once

#include "circuit/screens/common/chrome.h"

namespace srps::web::circuit {

bool canStudy(const Circuit& mode);
/// The player's points and bars, and Jessie's suggestion.
void pointRows(Circuit& mode, Ui& ui, Rect& flow, const std::optional<Advice>& advice);
/// The steps that come next, hers first, and then those that have been taken and the paths that are closed.
void stepRows(Circuit& mode, Ui& ui, Rect& flow, const std::optional<Advice>& advice);

}  // namespace srps::web::circuit
