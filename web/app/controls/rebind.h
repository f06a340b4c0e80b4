#pragma once

#include "app/app.h"

namespace srps::web {

/// Waits for a button for the slot. If that one is in use, it says for what, and asks first.
Screen rebindDialog(BindingSlot slot);

/// Stores them after the pass.
void saveBindings(App& app, const Bindings& bindings);

}  // namespace srps::web
