srps_part(core HOT)
srps_part(json USES core)
srps_part(content USES json)
srps_part(strategy HOT USES content)
srps_part(kit HOT USES content)
srps_part(match USES strategy kit)
srps_part(effects USES match)
srps_part(npc USES match)
srps_part(tournament USES match)
srps_part(career USES tournament npc)
srps_part(records USES career)
srps_part(modes USES tournament npc)
srps_part(save USES records modes)
srps_part(sim USES career)

target_link_libraries(srps_json PUBLIC nlohmann_json::nlohmann_json)

file(GLOB data_files CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/data/*.json)
set(embedded_data ${CMAKE_CURRENT_BINARY_DIR}/built_in_files.cpp)
add_custom_command(
  OUTPUT ${embedded_data}
  COMMAND ${CMAKE_COMMAND} -DDATA=${PROJECT_SOURCE_DIR}/data -DOUTPUT=${embedded_data}
          -P ${PROJECT_SOURCE_DIR}/cmake/embed_data.cmake
  DEPENDS ${data_files} ${PROJECT_SOURCE_DIR}/cmake/embed_data.cmake
  COMMENT "Embedding data/")
target_sources(srps_content PRIVATE ${embedded_data})
set_source_files_properties(${embedded_data} PROPERTIES COMPILE_OPTIONS -Wno-overlength-strings)

if(NOT EMSCRIPTEN)
  srps_part(cli USES sim save effects)
  find_package(Threads REQUIRED)
  target_link_libraries(srps_sim PUBLIC Threads::Threads)
  target_link_libraries(srps_cli PRIVATE CLI11::CLI11)
  add_executable(srps cli/main.cpp)
  target_link_libraries(srps PRIVATE srps_cli)
  srps_warnings(srps)
  srps_optimise_whole(srps)
endif()
