#pragma once

#include "core/throw.h"
#include "text/message.h"

namespace srps {

constexpr Phrase throwName(Throw sign) {
  return Per<Throw, Phrase>{{msg("Rock"), msg("Paper"), msg("Scissors")}}[sign];
}

}  // namespace srps
