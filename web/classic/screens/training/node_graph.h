#pragma once

#include "classic/screens/classic.h"

namespace srps::web::classic {

inline constexpr int graphRows = 5;

/// One tree, root at the top. Eight leaves are too many for a phone's width, so each pair is stacked under
/// its parent. Tapping a node selects it.
void drawNodeGraph(Classic& mode, Ui& ui, Rect area, Tree tree, EffectId& selected);

/// The side of a node, and of the buttons that share the root's row.
int nodeSize(const Ui& ui);

}  // namespace srps::web::classic
