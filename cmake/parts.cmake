# Clang's -Wshadow is in .clang-tidy, which sees each file alone.
function(srps_warnings target)
  target_compile_options(${target} PRIVATE
    -Wall -Wextra -Wpedantic $<$<CXX_COMPILER_ID:GNU>:-Wshadow> $<$<BOOL:${SRPS_WERROR}>:-Werror>)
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

# With CMAKE_UNITY_BUILD, the files of one folder are compiled together, so their private names must differ.
function(srps_compile_by_folder target)
  set_target_properties(${target} PROPERTIES UNITY_BUILD_MODE GROUP)
  get_target_property(sources ${target} SOURCES)
  foreach(source IN LISTS sources)
    cmake_path(GET source PARENT_PATH folder)
    file(RELATIVE_PATH folder ${PROJECT_SOURCE_DIR} ${folder})
    string(MAKE_C_IDENTIFIER ${folder} group)
    set_source_files_properties(${source} PROPERTIES UNITY_GROUP ${group})
  endforeach()
endfunction()

# srps_part(NAME [HOT] [USES part...] [HIDES part...]) makes a folder into a library. NAME is its path from engine/,
# web/ or tests/, and the library of classic/match is srps_classic_match. In wasm, a HOT part gives up a little size
# for speed.
#
# Its headers are included as "NAME/header.h" through a folder that holds a link to NAME and nothing else, so
# including a part that is not in USES, directly or through another part, fails to compile. A part that it HIDES is
# open to its own sources, but not to those who use it.
function(srps_part name)
  cmake_parse_arguments(PARSE_ARGV 1 part HOT "" "USES;HIDES")
  file(RELATIVE_PATH top ${PROJECT_SOURCE_DIR} ${CMAKE_CURRENT_SOURCE_DIR})
  string(REGEX REPLACE "/.*" "" top ${top})
  set(folder ${PROJECT_SOURCE_DIR}/${top}/${name})
  string(REPLACE / _ target srps_${name})
  set(include_root ${PROJECT_BINARY_DIR}/parts/${target})
  cmake_path(GET name PARENT_PATH parent)
  file(MAKE_DIRECTORY ${include_root}/${parent})
  file(CREATE_LINK ${folder} ${include_root}/${name} SYMBOLIC)

  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${folder}/*.cpp)
  list(FILTER sources EXCLUDE REGEX "/main\\.cpp$")
  foreach(list IN ITEMS part_USES part_HIDES)
    list(TRANSFORM ${list} REPLACE / _)
    list(TRANSFORM ${list} PREPEND srps_)
  endforeach()
  add_library(${target} STATIC ${sources})
  target_include_directories(${target} PUBLIC ${include_root})
  target_link_libraries(${target} PUBLIC ${part_USES} PRIVATE ${part_HIDES})
  srps_warnings(${target})
  srps_compile_by_folder(${target})
  target_compile_options(${target} PRIVATE ${srps_lto_objects})
  if(EMSCRIPTEN AND part_HOT)
    target_compile_options(${target} PRIVATE -Os)
  endif()
endfunction()

# Adds each mode's folder here, if it has one.
function(srps_add_modes)
  foreach(mode IN LISTS SRPS_MODES)
    if(EXISTS ${CMAKE_CURRENT_SOURCE_DIR}/${mode})
      add_subdirectory(${mode})
    endif()
  endforeach()
endfunction()

# Gives the mode's content part a builtInFiles(), in that namespace, which holds its folder of data/.
function(srps_embed_data mode namespace)
  set(data ${PROJECT_SOURCE_DIR}/data/${mode})
  set(script ${PROJECT_SOURCE_DIR}/cmake/embed_data.cmake)
  set(source ${CMAKE_CURRENT_BINARY_DIR}/built_in_files.cpp)
  file(GLOB files CONFIGURE_DEPENDS ${data}/*.json)
  add_custom_command(
    OUTPUT ${source}
    COMMAND ${CMAKE_COMMAND} -DDATA=${data} -DMODE=${mode} -DNAMESPACE=${namespace} -DOUTPUT=${source} -P ${script}
    DEPENDS ${files} ${script}
    COMMENT "Embedding data/${mode}/")
  target_sources(srps_${mode}_content PRIVATE ${source})
  set_source_files_properties(${source} PROPERTIES COMPILE_OPTIONS -Wno-overlength-strings)
endfunction()
