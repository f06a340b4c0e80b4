#include <iostream>

#include <unistd.h>

#include "cli/command_line.h"

int main(int argc, char** argv) {
  return srps::runCommandLine({argv + 1, argv + argc}, std::cin, std::cout, std::cerr,
                              isatty(STDERR_FILENO) != 0);
}
