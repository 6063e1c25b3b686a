add_executable(starbeat-pictures EXCLUDE_FROM_ALL main.c moments.c)
target_link_libraries(starbeat-pictures PRIVATE starbeat_campaign warnings)
set_target_properties(starbeat-pictures PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
