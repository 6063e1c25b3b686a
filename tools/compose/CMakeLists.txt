# The composer renders music/scores. A player's build leaves it out.
add_executable(starbeat-compose main.c score.c lines.c instruments.c studio.c)
target_link_libraries(starbeat-compose PRIVATE starbeat_audio warnings)
set_target_properties(starbeat-compose PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
if(NOT STARBEAT_TESTS)
  set_target_properties(starbeat-compose PROPERTIES EXCLUDE_FROM_ALL ON)
endif()
