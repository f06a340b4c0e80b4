# Each library comes from the cache that the scripts fill, else from the system, else from upstream.
include(FetchContent)

if(DEFINED ENV{SRPS_CACHE})
  set(srps_cache $ENV{SRPS_CACHE})
elseif(DEFINED ENV{XDG_CACHE_HOME})
  set(srps_cache $ENV{XDG_CACHE_HOME}/srps)
else()
  set(srps_cache $ENV{HOME}/.cache/srps)
endif()

if(EXISTS ${srps_cache}/libraries/.installed)
  set(nlohmann_json_DIR ${srps_cache}/libraries/share/cmake/nlohmann_json)
  set(CLI11_DIR ${srps_cache}/libraries/share/cmake/CLI11)
endif()
if(EXISTS ${srps_cache}/imgui-1.90.1/.installed)
  set(FETCHCONTENT_SOURCE_DIR_IMGUI ${srps_cache}/imgui-1.90.1)
endif()
if(EXISTS ${srps_cache}/sdl-2.32.4/.installed)
  set(FETCHCONTENT_SOURCE_DIR_SDL ${srps_cache}/sdl-2.32.4)
endif()

set(INSTALL_GTEST OFF)
FetchContent_Declare(nlohmann_json SYSTEM
  GIT_REPOSITORY https://github.com/nlohmann/json.git GIT_TAG v3.12.0 GIT_SHALLOW ON
  FIND_PACKAGE_ARGS 3.11)
FetchContent_Declare(CLI11 SYSTEM
  GIT_REPOSITORY https://github.com/CLIUtils/CLI11.git GIT_TAG v2.6.2 GIT_SHALLOW ON
  FIND_PACKAGE_ARGS 2.1)
FetchContent_Declare(GTest SYSTEM
  GIT_REPOSITORY https://github.com/google/googletest.git GIT_TAG v1.17.0 GIT_SHALLOW ON
  FIND_PACKAGE_ARGS 1.12 CONFIG)
FetchContent_Declare(imgui SYSTEM
  GIT_REPOSITORY https://github.com/ocornut/imgui.git GIT_TAG v1.90.1 GIT_SHALLOW ON)
# It is built by cmake/sdl.cmake, so this names a folder that has no CMakeLists.txt.
FetchContent_Declare(sdl SYSTEM
  GIT_REPOSITORY https://github.com/libsdl-org/SDL.git GIT_TAG release-2.32.4 GIT_SHALLOW ON SOURCE_SUBDIR include)

FetchContent_MakeAvailable(nlohmann_json)
if(EMSCRIPTEN)
  FetchContent_MakeAvailable(imgui sdl)
else()
  FetchContent_MakeAvailable(CLI11)
  if(SRPS_TESTS AND NOT SRPS_FUZZ)
    FetchContent_MakeAvailable(GTest)
  endif()
endif()
