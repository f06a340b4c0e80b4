#pragma once

#include "circuit/ringside/common/blurbs.h"
#include "circuit/screens/common/chrome.h"

namespace srps::web::circuit {

/// Where it leads, what it gives and what it asks.
Blurb blurbOfPortal(const Circuit& mode, const Portal& portal);
/// How the world changes two elements.
Message climateOf(const Content& content, const World& world);

}  // namespace srps::web::circuit
