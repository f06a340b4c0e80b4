# Writes tableOfModes(), and links it and each mode's screens into a program. scripts/site/bundles.js reads the list.
function(srps_link_modes target)
  set(declarations "")
  set(rows "")
  foreach(mode IN LISTS SRPS_MODES)
    string(APPEND declarations "ModeListing ${mode}Mode();\n")
    string(APPEND rows "${mode}Mode(), ")
    target_link_libraries(${target} PRIVATE srps_${mode}_screens)
  endforeach()
  file(CONFIGURE OUTPUT table_of_modes.cpp CONTENT "#include \"app/mode.h\"
namespace srps::web {
${declarations}std::vector<ModeListing> tableOfModes() { return {${rows}}; }
}
")
  target_sources(${target} PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/table_of_modes.cpp)
  file(CONFIGURE OUTPUT ${PROJECT_BINARY_DIR}/modes.txt CONTENT "${SRPS_MODES}")
endfunction()
