#pragma once

#include "circuit/screens/circuit.h"
#include "ui/radar.h"

namespace srps::web::circuit {

std::array<int, 6> percentsOf(const Content& content, const Hands& hands);
/// Of the hands as they are.
Radar radarFor(const Circuit& mode);

}  // namespace srps::web::circuit
