# The scenes are a library of their own, because the tests play them too.
add_library(scenes STATIC maze.c scenes.c)
target_include_directories(scenes PUBLIC .)
target_link_libraries(scenes PUBLIC starbeat_sim PRIVATE warnings)
if(WIN32)
  return()
endif()

add_library(profiler OBJECT
  chart.c compare.c comparison.c comparison_print.c count.c drawing.c gbench.c json.c main.c measure.c
  options.c pace.c peers.c report.c run.c same_work.c samples.c saved.c script.c significance.c table.c
  targets.c ticks.c trace.c peers/floor.c peers/textbook.c)
target_link_libraries(profiler PUBLIC scenes starbeat_cli PkgConfig::XXHASH PRIVATE warnings)
target_compile_definitions(profiler PRIVATE
  COMPILER="${CMAKE_C_COMPILER_ID}-${CMAKE_C_COMPILER_VERSION}" PROCESSOR="${CMAKE_SYSTEM_PROCESSOR}"
  BUILD_TYPE="${CMAKE_BUILD_TYPE}")

# Every build looks at the commit, and rewrites commit.h only if it has changed.
add_custom_target(profiler_commit BYPRODUCTS commit.h VERBATIM
  COMMAND ${CMAKE_COMMAND} -DSOURCE=${PROJECT_SOURCE_DIR} -P ${CMAKE_CURRENT_SOURCE_DIR}/commit.cmake)
add_dependencies(profiler profiler_commit)
target_include_directories(profiler PRIVATE ${CMAKE_CURRENT_BINARY_DIR})
execute_process(WORKING_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR} # clang-tidy needs it before any build
  COMMAND ${CMAKE_COMMAND} -DSOURCE=${PROJECT_SOURCE_DIR} -P ${CMAKE_CURRENT_SOURCE_DIR}/commit.cmake)

# The outside peers are used when they are installed, and are never linked into the game.
add_library(outside_peers INTERFACE)
target_link_libraries(profiler PUBLIC outside_peers)
find_path(CHIPMUNK_INCLUDE chipmunk/chipmunk.h)
find_library(CHIPMUNK_LIBRARY chipmunk)
if(CHIPMUNK_INCLUDE AND CHIPMUNK_LIBRARY)
  target_sources(profiler PRIVATE peers/chipmunk.c)
  target_compile_definitions(profiler PRIVATE WITH_CHIPMUNK)
  target_link_libraries(outside_peers INTERFACE ${CHIPMUNK_LIBRARY})
endif()

include(CheckLanguage)
find_path(NANOFLANN_INCLUDE nanoflann.hpp)
if(NANOFLANN_INCLUDE)
  check_language(CXX)
endif()
if(NANOFLANN_INCLUDE AND CMAKE_CXX_COMPILER)
  enable_language(CXX)
  add_library(nanoflann_peer STATIC peers/nanoflann.cpp)
  set_target_properties(nanoflann_peer PROPERTIES CXX_STANDARD 17)
  target_link_libraries(nanoflann_peer PRIVATE scenes)
  target_compile_definitions(profiler PRIVATE WITH_NANOFLANN)
  target_link_libraries(outside_peers INTERFACE nanoflann_peer)
endif()

add_executable(starbeat-profile)
target_link_libraries(starbeat-profile PRIVATE profiler)
set_target_properties(starbeat-profile PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})

# The scripts are installed together, with a link to each beside the profiler.
install(PROGRAMS guard compare-builds race DESTINATION share/starbeat-profile COMPONENT profiler)
install(FILES judge.awk tally.awk DESTINATION share/starbeat-profile COMPONENT profiler)
install(DIRECTORY baselines DESTINATION share/starbeat-profile COMPONENT profiler)
foreach(script guard compare-builds race)
  set(link ${CMAKE_CURRENT_BINARY_DIR}/starbeat-${script})
  file(CREATE_LINK ../share/starbeat-profile/${script} ${link} SYMBOLIC)
  install(FILES ${link} DESTINATION bin COMPONENT profiler)
endforeach()

# The same program with faults planted in a tick, to prove that the gate catches them.
if(STARBEAT_TESTS AND NOT STARBEAT_SANITIZE)
  add_executable(starbeat-profile-planted ${PROJECT_SOURCE_DIR}/tests/profile/planted_main.c)
  target_link_libraries(starbeat-profile-planted PRIVATE profiler)
  target_link_options(starbeat-profile-planted PRIVATE
    -Wl,--wrap=sim_create,--wrap=sim_tick,--wrap=sim_use_probe)
endif()
