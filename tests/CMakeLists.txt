add_subdirectory(bench)

if(EMSCRIPTEN)
  add_executable(wasm_checksum tools/wasm_checksum.cpp)
  target_link_libraries(wasm_checksum PRIVATE srps_circuit_sim srps_classic_sim srps_classic_effects)
  target_link_options(wasm_checksum PRIVATE -sENVIRONMENT=node -O1)
  set_target_properties(wasm_checksum PROPERTIES SUFFIX .cjs)
  srps_warnings(wasm_checksum)
  return()
endif()

srps_part(support USES english classic/player classic/save classic/sim classic/effects circuit/save circuit/sim friend/save)
set_target_properties(srps_support PROPERTIES UNITY_BUILD OFF) # the modes' names would meet
target_compile_definitions(srps_support PRIVATE SRPS_SOURCE_DIR="${PROJECT_SOURCE_DIR}")

# Only Clang can link these, so only scripts/fuzz builds them.
foreach(fuzzer IN ITEMS fuzz_files fuzz_messages)
  add_executable(${fuzzer} EXCLUDE_FROM_ALL tools/${fuzzer}.cpp)
  target_link_libraries(${fuzzer} PRIVATE srps_support)
  target_link_options(${fuzzer} PRIVATE -fsanitize=fuzzer)
  srps_warnings(${fuzzer})
endforeach()
if(SRPS_FUZZ)
  return()
endif()

foreach(tool IN ITEMS make_save make_run)
  add_executable(${tool} tools/${tool}.cpp)
  target_link_libraries(${tool} PRIVATE srps_support)
  srps_warnings(${tool})
endforeach()

add_executable(measure_worth EXCLUDE_FROM_ALL tools/measure_worth.cpp)
target_link_libraries(measure_worth PRIVATE srps_english srps_classic_sim srps_classic_effects)
srps_warnings(measure_worth)

add_executable(measure_circuit EXCLUDE_FROM_ALL tools/measure_circuit.cpp)
target_link_libraries(measure_circuit PRIVATE srps_circuit_sim srps_parallel)
srps_warnings(measure_circuit)

file(GLOB fit_oracle CONFIGURE_DEPENDS tools/fit_oracle/*.cpp)
add_executable(fit_oracle EXCLUDE_FROM_ALL ${fit_oracle})
target_link_libraries(fit_oracle PRIVATE srps_classic_strategy)
srps_warnings(fit_oracle)

file(GLOB_RECURSE engine_tests CONFIGURE_DEPENDS engine/*.cpp)
add_executable(engine_tests ${engine_tests})
target_link_libraries(engine_tests PRIVATE srps_support srps_cli GTest::gmock GTest::gtest_main)
# The tests' own code is not worth the time that optimising it takes.
target_compile_options(engine_tests PRIVATE -O0)
target_precompile_headers(engine_tests PRIVATE <gmock/gmock.h>)
srps_warnings(engine_tests)
srps_compile_by_folder(engine_tests)

include(GoogleTest)
gtest_discover_tests(engine_tests DISCOVERY_MODE PRE_TEST)
