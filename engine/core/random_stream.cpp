#include "core/random_stream.h"

namespace srps {

int RandomStream::below(int bound) {
  // Scaling 32 bits favours some results by at most bound / 2^32, far below anything measurable in play.
  return static_cast<int>(((next() >> 32U) * static_cast<std::uint64_t>(bound)) >> 32U);
}

}  // namespace srps
