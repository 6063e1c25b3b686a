# Programs as an outsider wrote them against the first release: old paths, names and targets.
# Each header's section of frozen.inc is compiled alone, and linked by its own folder's target.
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS frozen.inc)
file(STRINGS frozen.inc sections REGEX "^#ifdef HEADER_")
set(targets)
foreach(section IN LISTS sections)
  string(REGEX MATCH "HEADER_([a-z]+)_.*" macro "${section}")
  set(target ${CMAKE_MATCH_1})
  file(CONFIGURE OUTPUT ${macro}.c
       CONTENT "#define ${macro}\n#include \"check.h\"\n#include \"frozen.inc\"\n")
  list(APPEND targets ${target})
  list(APPEND ${target}_sources ${CMAKE_CURRENT_BINARY_DIR}/${macro}.c)
endforeach()
list(REMOVE_DUPLICATES targets)

file(CONFIGURE OUTPUT main.c CONTENT "int main(void) { return 0; }\n")
foreach(target IN LISTS targets)
  add_executable(frozen-${target} ${CMAKE_CURRENT_BINARY_DIR}/main.c ${${target}_sources})
  target_include_directories(frozen-${target} PRIVATE .)
  target_link_libraries(frozen-${target} PRIVATE ${target})
endforeach()

add_executable(frozen-client client_main.c)
target_link_libraries(frozen-client PRIVATE match)
target_link_libraries(compat.ogg PRIVATE audio)
