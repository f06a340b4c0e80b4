#pragma once

#include "circuit/ringside/common/blurbs.h"
#include "circuit/screens/common/chrome.h"

namespace srps::web::circuit {

/// With the axes that it adds to, and any named pair that it has with a ring of the run's.
Blurb blurbOfOffer(const Circuit& mode, const Ring& ring);

}  // namespace srps::web::circuit
