// The libFuzzer target of scripts/fuzz.
#include <cstdint>

#include "support/untrusted.h"

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer chooses the name
extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size) {
  if (srps::test::applyPackAndPlay({data, size})) return 0;
  srps::test::importAndPlay({data, size});
  srps::test::storeAndPlay({data, size});
  return 0;
}
