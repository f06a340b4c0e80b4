srps_part(classic/content USES json)
srps_part(classic/strategy HOT USES classic/content)
srps_part(classic/kit HOT USES classic/content)
srps_part(classic/match USES classic/strategy classic/kit)
srps_part(classic/effects USES classic/match)
srps_part(classic/npc USES classic/match)
srps_part(classic/tournament USES classic/match)
srps_part(classic/career USES classic/tournament classic/npc)
srps_part(classic/records USES classic/career)
srps_part(classic/side_games USES classic/tournament classic/npc)
srps_part(classic/save USES account classic/records)
srps_part(classic/player USES account classic/records classic/side_games HIDES classic/save)
srps_part(classic/sim USES classic/career)

set(data ${PROJECT_SOURCE_DIR}/data/classic)
file(GLOB data_files CONFIGURE_DEPENDS ${data}/*.json)
set(embedded_data ${CMAKE_CURRENT_BINARY_DIR}/built_in_files.cpp)
add_custom_command(
  OUTPUT ${embedded_data}
  COMMAND ${CMAKE_COMMAND} -DDATA=${data} -DOUTPUT=${embedded_data} -P ${PROJECT_SOURCE_DIR}/cmake/embed_data.cmake
  DEPENDS ${data_files} ${PROJECT_SOURCE_DIR}/cmake/embed_data.cmake
  COMMENT "Embedding data/classic/")
target_sources(srps_classic_content PRIVATE ${embedded_data})
set_source_files_properties(${embedded_data} PROPERTIES COMPILE_OPTIONS -Wno-overlength-strings)

if(NOT EMSCRIPTEN)
  find_package(Threads REQUIRED)
  target_link_libraries(srps_classic_sim PUBLIC Threads::Threads)
endif()
