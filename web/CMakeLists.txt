include(${PROJECT_SOURCE_DIR}/cmake/modes.cmake)

add_library(sdl INTERFACE)
target_compile_options(sdl INTERFACE --use-port=sdl2)
target_link_options(sdl INTERFACE --use-port=sdl2)

add_library(imgui STATIC
  ${imgui_SOURCE_DIR}/imgui.cpp
  ${imgui_SOURCE_DIR}/imgui_draw.cpp
  ${imgui_SOURCE_DIR}/imgui_tables.cpp
  ${imgui_SOURCE_DIR}/imgui_widgets.cpp
  ${imgui_SOURCE_DIR}/backends/imgui_impl_sdlrenderer2.cpp)
target_include_directories(imgui SYSTEM PUBLIC ${imgui_SOURCE_DIR} ${imgui_SOURCE_DIR}/backends)
set_target_properties(imgui PROPERTIES UNITY_BUILD OFF)
target_link_libraries(imgui PUBLIC sdl)
target_compile_options(imgui PRIVATE -w) # its warnings are not ours to mend, and would bury a first build's progress
target_compile_definitions(imgui PUBLIC
  IMGUI_DISABLE_DEMO_WINDOWS IMGUI_DISABLE_DEBUG_TOOLS IMGUI_DISABLE_FILE_FUNCTIONS "ImDrawIdx=unsigned")

# For code that catches nothing. An exception that reaches it stops the game, so nothing need be tidied on its way out,
# and leaving that code out makes the download smaller.
function(srps_never_unwinds target)
  target_compile_options(${target} PRIVATE -fignore-exceptions)
endfunction()

function(srps_precompile_standard_headers target)
  target_precompile_headers(${target} PRIVATE <algorithm> <array> <cmath> <functional> <map> <memory> <optional> <ranges> <set> <span> <string> <unordered_map> <variant> <vector>)
endfunction()

srps_part(platform USES json)
srps_part(gfx HOT USES platform)
srps_part(ui USES gfx)
srps_part(app USES ui account)
target_compile_definitions(srps_platform PRIVATE EMSCRIPTEN_HAS_UNBOUND_TYPE_NAMES=0)
target_link_libraries(srps_platform PRIVATE embind)
target_link_options(srps_platform INTERFACE -fno-rtti) # Embind has a build for each, whose type ids differ
target_link_libraries(srps_gfx PRIVATE imgui)
target_link_libraries(srps_ui PRIVATE imgui)
srps_precompile_standard_headers(srps_app)
srps_never_unwinds(imgui)
srps_never_unwinds(srps_ui)
srps_add_modes()

include(${PROJECT_SOURCE_DIR}/cmake/palette.cmake)
srps_palette_header(${PROJECT_SOURCE_DIR}/assets/palette.json ${PROJECT_BINARY_DIR}/parts/srps_gfx/palette.h)

add_executable(game main.cpp)
srps_warnings(game)
target_link_libraries(game PRIVATE srps_app)
srps_link_modes(game)
target_link_options(game PRIVATE
  --no-entry -sENVIRONMENT=web -sMODULARIZE -sEXPORT_ES6 -sFILESYSTEM=0 -sDYNAMIC_EXECUTION=0
  -sGL_SUPPORT_AUTOMATIC_ENABLE_EXTENSIONS=0 -sGL_SUPPORT_SIMPLE_ENABLE_EXTENSIONS=0) # SDL needs none, and each delays the title
