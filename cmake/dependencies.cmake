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
if(EXISTS ${srps_cache}/icu-75/.installed)
  set(ICU_ROOT ${srps_cache}/icu-75)
endif()

set(INSTALL_GTEST OFF)
FetchContent_Declare(nlohmann_json SYSTEM
  URL https://github.com/nlohmann/json/releases/download/v3.12.0/json.tar.xz
  URL_HASH SHA256=42f6e95cad6ec532fd372391373363b62a14af6d771056dbfc86160e6dfff7aa
  FIND_PACKAGE_ARGS 3.11)
FetchContent_Declare(CLI11 SYSTEM
  URL https://github.com/CLIUtils/CLI11/archive/v2.6.2.tar.gz
  URL_HASH SHA256=c6ea6b2e5608b3ea8617999bd5f47420c71b2ebdb8dc4767c1034d1da5785711
  FIND_PACKAGE_ARGS 2.1)
FetchContent_Declare(GTest SYSTEM
  URL https://github.com/google/googletest/releases/download/v1.17.0/googletest-1.17.0.tar.gz
  URL_HASH SHA256=65fab701d9829d38cb77c14acdc431d2108bfdbf8979e40eb8ae567edf10b27c
  FIND_PACKAGE_ARGS 1.12 CONFIG)
FetchContent_Declare(imgui SYSTEM
  URL https://github.com/ocornut/imgui/archive/refs/tags/v1.90.1.tar.gz
  URL_HASH SHA256=21dcc985bb2ae8fe48047c86135dbc438d6980a8f2e08babbda5be820592f282)
# Only its headers are wanted, so this names a folder that has no CMakeLists.txt.
FetchContent_Declare(utfcpp
  URL https://github.com/nemtrif/utfcpp/archive/v4.0.8.tar.gz
  URL_HASH SHA256=f808b26d8c3a59def27fea207182ece77a8930bd121a69f80d328ecf3cfef925
  SOURCE_SUBDIR source)

FetchContent_MakeAvailable(nlohmann_json)
if(EXISTS ${srps_cache}/utfcpp-4.0.8/.installed)
  set(utfcpp_include ${srps_cache}/utfcpp-4.0.8/include)
else()
  FetchContent_MakeAvailable(utfcpp)
  set(utfcpp_include ${utfcpp_SOURCE_DIR}/source)
endif()
if(EMSCRIPTEN)
  FetchContent_MakeAvailable(imgui)
  # scripts/site/licences.js reads the notices from these folders.
  file(GENERATE OUTPUT ${PROJECT_BINARY_DIR}/sources.json CONTENT "{
    \"imgui\": \"${imgui_SOURCE_DIR}\",
    \"sdlHeader\": \"${EMSCRIPTEN_SYSROOT}/include/SDL2/SDL.h\",
    \"emscripten\": \"${EMSCRIPTEN_ROOT_PATH}\",
    \"jsonIncludes\": \"$<TARGET_PROPERTY:nlohmann_json::nlohmann_json,INTERFACE_INCLUDE_DIRECTORIES>\"\n}\n")
else()
  FetchContent_MakeAvailable(CLI11)
  if(SRPS_TESTS AND NOT SRPS_FUZZ)
    FetchContent_MakeAvailable(GTest)
  endif()
endif()
