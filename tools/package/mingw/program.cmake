# What the Windows build adds to the game's own.
set(here ${CMAKE_CURRENT_LIST_DIR})

# The C library's gaps are filled in platform, and base has them too.
target_link_libraries(starbeat_base PUBLIC starbeat_platform)
set_source_files_properties(src/base/charset.c PROPERTIES HEADER_FILE_ONLY ON) # it needs iconv
target_link_libraries(starbeat_platform PUBLIC PkgConfig::STB PkgConfig::SDL2)
target_include_directories(starbeat_platform SYSTEM PRIVATE $ENV{MINGW_PREFIX}/include)
target_link_directories(starbeat_platform PUBLIC $ENV{MINGW_PREFIX}/lib)
# This compiler spills wide vectors to a stack that it cannot align.
target_compile_options(starbeat_base PUBLIC -Wa,-muse-unaligned-vector-move)
target_compile_definitions(starbeat_base PUBLIC SDL_MAIN_HANDLED)
# It also checks formats against Microsoft's printf, which the game does not use.
target_compile_options(warnings INTERFACE -Wno-format)
# SDL would make every program a window's.
set_property(TARGET PkgConfig::SDL2 PROPERTY INTERFACE_LINK_OPTIONS "")

find_program(RSVG_CONVERT rsvg-convert REQUIRED)
find_program(ICOTOOL icotool REQUIRED)
set(icon ${PROJECT_SOURCE_DIR}/data/starbeat.svg)
foreach(size 16 24 32 48 64 256)
  list(APPEND draw COMMAND ${RSVG_CONVERT} -w ${size} -h ${size} -o icon-${size}.png ${icon})
  list(APPEND pictures icon-${size}.png)
endforeach()
add_custom_command(OUTPUT starbeat.ico DEPENDS ${icon} VERBATIM
  ${draw} COMMAND ${ICOTOOL} --create --output starbeat.ico ${pictures})

# Every program takes the manifest, the tests too: it is what makes paths UTF-8.
enable_language(RC)
configure_file(${here}/starbeat.rc.in starbeat.rc)
add_library(resources OBJECT ${PROJECT_BINARY_DIR}/starbeat.rc)
set_source_files_properties(${PROJECT_BINARY_DIR}/starbeat.rc PROPERTIES
  OBJECT_DEPENDS "${PROJECT_BINARY_DIR}/starbeat.ico;${here}/starbeat.manifest")
set_target_properties(resources PROPERTIES COMPILE_OPTIONS "")
add_dependencies(starbeat_base resources)
target_link_libraries(starbeat_base INTERFACE $<TARGET_OBJECTS:resources>)
target_link_options(starbeat_base INTERFACE -Wl,--stack,8388608)
configure_file($ENV{MINGW_PREFIX}/bin/OpenAL32.dll soft_oal.dll COPYONLY)

# A program either has a console or has none, so there are two. A click starts starbeat.exe, and a
# terminal prefers starbeat.com.
add_executable(starbeat-window WIN32 src/cli/main.c)
target_link_libraries(starbeat-window PRIVATE starbeat_cli warnings)
set_target_properties(starbeat-window PROPERTIES OUTPUT_NAME starbeat)
cmake_language(DEFER CALL set_target_properties starbeat PROPERTIES SUFFIX .com)
