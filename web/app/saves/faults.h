#pragma once

#include "app/app.h"
#include "ui/cards.h"

namespace srps::web {

/// Says what could not be opened and why, and offers the ways out. `index` is into Profiles::faults.
Card faultCard(App& app, Ui& ui, std::size_t index);

}  // namespace srps::web
