add_library(trial STATIC EXCLUDE_FROM_ALL trial.c)
target_include_directories(trial PUBLIC ..)
target_link_libraries(trial PUBLIC starbeat_campaign PRIVATE warnings)

add_executable(starbeat-trial EXCLUDE_FROM_ALL main.c)
target_link_libraries(starbeat-trial PRIVATE trial warnings)
set_target_properties(starbeat-trial PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
