// The libFuzzer target for a friend's messages. It first adds sound ones to its corpus, which is its first
// argument.
#include <fstream>

#include "support/untrusted.h"

// NOLINTBEGIN(readability-identifier-naming): libFuzzer chooses the names
extern "C" int LLVMFuzzerInitialize(const int*, char*** arguments) {
  int number = 0;
  for (const std::string& text : srps::test::soundMessages())
    std::ofstream(std::string((*arguments)[1]) + "/sound-" + std::to_string(++number)) << text;
  return 0;
}

extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size) {
  srps::test::hearAndPlay({data, size});
  return 0;
}
// NOLINTEND(readability-identifier-naming)
