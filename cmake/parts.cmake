function(srps_warnings target)
  target_compile_options(${target} PRIVATE -Wall -Wextra -Wpedantic -Wshadow $<$<BOOL:${SRPS_WERROR}>:-Werror>)
endfunction()

# Optimising across files makes simulation about a tenth faster, and a link a minute longer. GCC can put both kinds
# of code in one object, so only a program that is passed to srps_optimise_whole pays.
if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND CMAKE_BUILD_TYPE STREQUAL "Release" AND LINUX)
  set(srps_lto_objects -flto -ffat-lto-objects)
  add_link_options($<IF:$<BOOL:$<TARGET_PROPERTY:SRPS_WHOLE>>,-flto=auto,-fno-lto>)
endif()

function(srps_optimise_whole target)
  set_target_properties(${target} PROPERTIES SRPS_WHOLE ON)
endfunction()

# srps_part(NAME [HOT] [USES part...]) makes the folder NAME into the library srps_NAME. In wasm, a HOT part
# gives up a little size for speed.
#
# Its headers are included as "NAME/header.h" through a folder that holds a link to NAME and nothing
# else, so including a part that is not in USES, directly or through another part, fails to compile.
function(srps_part name)
  cmake_parse_arguments(PARSE_ARGV 1 part HOT "" USES)
  set(include_root ${PROJECT_BINARY_DIR}/parts/${name})
  file(MAKE_DIRECTORY ${include_root})
  file(CREATE_LINK ${CMAKE_CURRENT_SOURCE_DIR}/${name} ${include_root}/${name} SYMBOLIC)

  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${name}/*.cpp)
  list(FILTER sources EXCLUDE REGEX "/main\\.cpp$")
  list(TRANSFORM part_USES PREPEND srps_)
  add_library(srps_${name} STATIC ${sources})
  target_include_directories(srps_${name} PUBLIC ${include_root})
  target_link_libraries(srps_${name} PUBLIC ${part_USES})
  srps_warnings(srps_${name})
  target_compile_options(srps_${name} PRIVATE ${srps_lto_objects})
  if(EMSCRIPTEN AND part_HOT)
    target_compile_options(srps_${name} PRIVATE -Os)
  endif()
endfunction()
