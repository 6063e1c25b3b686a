# fuzz_NAME.c is a libFuzzer target. They are programs only in a clang build with
# STARBEAT_SANITIZE=fuzzer-no-link,...; any other build just compiles them, so that none goes stale.
file(GLOB sources CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} fuzz_*.c)
if(NOT STARBEAT_SANITIZE MATCHES fuzzer)
  add_library(fuzzers OBJECT ${sources} fuzz.c)
  target_link_libraries(fuzzers PRIVATE ui)
  return()
endif()

set(fuzz_ogg_needs audio)
set(fuzz_settings_needs ui)
add_custom_target(fuzzers)
foreach(source IN LISTS sources)
  get_filename_component(name ${source} NAME_WE)
  add_executable(${name} ${source} fuzz.c)
  target_link_libraries(${name} PRIVATE ${${name}_needs} match -fsanitize=fuzzer)
  set_target_properties(${name} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
  add_dependencies(fuzzers ${name})
endforeach()
