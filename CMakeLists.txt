cmake_minimum_required(VERSION 3.25)
project(srps LANGUAGES CXX)

# Each has folders of its name in engine/, web/, data/ and assets/, as far as it needs them. The first is the home mode.
set(SRPS_MODES classic circuit friend)

option(SRPS_TESTS "Build the tests" ON)
option(SRPS_SANITIZE "Build with AddressSanitizer and UndefinedBehaviorSanitizer" OFF)
option(SRPS_FUZZ "Of the tests, build only the libFuzzer target, which needs Clang but not GoogleTest" OFF)
option(SRPS_WERROR "Treat warnings in our own code as errors" OFF)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
if(NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "" FORCE)
endif()

if(EMSCRIPTEN)
  # -flto is for our own objects alone. Given to the link, it would have every system library built again.
  add_compile_options(-fwasm-exceptions -Oz -flto $<$<COMPILE_LANGUAGE:CXX>:-fno-rtti>)
  add_link_options(-fwasm-exceptions -Oz -sMALLOC=emmalloc -sALLOW_MEMORY_GROWTH -sSTACK_SIZE=1MB -Wno-version-check)
endif()
if(SRPS_SANITIZE)
  add_compile_options(-fsanitize=address,undefined -fno-sanitize-recover=all -D_GLIBCXX_ASSERTIONS)
  add_link_options(-fsanitize=address,undefined)
  # GCC's manual warns that instrumenting sets this one off falsely. The ordinary build still has it.
  add_compile_options($<$<CXX_COMPILER_ID:GNU>:-Wno-maybe-uninitialized>)
endif()

include(cmake/dependencies.cmake)
include(cmake/parts.cmake)

add_subdirectory(engine)
if(EMSCRIPTEN)
  add_subdirectory(web)
endif()
if(SRPS_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
