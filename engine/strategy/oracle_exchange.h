#pragma once

#include "core/throw.h"

namespace srps {

/// One reveal between the person being studied and whoever they were playing.
struct Exchange {
  Throw person;
  Throw opponent;
  bool opensMatch;

  bool operator==(const Exchange&) const = default;
};

}  // namespace srps
