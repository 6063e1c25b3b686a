add_executable(starbeat-league EXCLUDE_FROM_ALL blunders.c fit.c league.c main.c pupil.c regression.c teach.c
               tune.c)
target_include_directories(starbeat-league PRIVATE ..)
target_link_libraries(starbeat-league PRIVATE starbeat_review warnings)
set_target_properties(starbeat-league PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
