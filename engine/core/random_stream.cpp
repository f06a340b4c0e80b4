#include "core/random_stream.h"

namespace srps {

std::uint64_t RandomStream::next() {
  state_ += 0x9e3779b97f4a7c15U;
  std::uint64_t mixed = state_;
  mixed = (mixed ^ (mixed >> 30U)) * 0xbf58476d1ce4e5b9U;
  mixed = (mixed ^ (mixed >> 27U)) * 0x94d049bb133111ebU;
  return mixed ^ (mixed >> 31U);
}

int RandomStream::below(int bound) {
  // Scaling 32 bits favours some results by at most bound / 2^32, far below anything measurable in play.
  return static_cast<int>(((next() >> 32U) * static_cast<std::uint64_t>(bound)) >> 32U);
}

}  // namespace srps
