cmake_minimum_required(VERSION 3.18)
project(Starbeat VERSION 1.0.0 LANGUAGES C
        DESCRIPTION "A calm, musical real-time strategy game with a million troops")

option(STARBEAT_STRICT "Treat warnings as errors" OFF)
option(STARBEAT_TESTS "Build the tests (needs cmocka)" OFF)
set(STARBEAT_SANITIZE "" CACHE STRING "Sanitizers to build with, such as address,undefined")

if(NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()
# Asserts are cheap and stay on in every build.
set(CMAKE_C_FLAGS_RELEASE "-O2")
set(CMAKE_C_STANDARD 17)
set(CMAKE_C_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
add_compile_definitions(_GNU_SOURCE STARBEAT_VERSION="${PROJECT_VERSION}")
if(STARBEAT_SANITIZE)
  add_compile_options(-g1 -fsanitize=${STARBEAT_SANITIZE} -fno-sanitize-recover=all)
  add_link_options(-fsanitize=${STARBEAT_SANITIZE})
endif()

find_package(Threads REQUIRED)
find_package(PkgConfig REQUIRED)
pkg_check_modules(SDL2 REQUIRED IMPORTED_TARGET sdl2>=2.0.22)
# SDL.h would otherwise pull every vector intrinsic into every file, which slows the build.
add_compile_definitions(SDL_DISABLE_IMMINTRIN_H)
pkg_check_modules(OPENAL REQUIRED openal>=1.19)
pkg_check_modules(STB REQUIRED IMPORTED_TARGET stb)
pkg_check_modules(VORBISFILE REQUIRED IMPORTED_TARGET vorbisfile ogg)
pkg_check_modules(JANSSON REQUIRED IMPORTED_TARGET jansson>=2.13)
pkg_check_modules(FONTCONFIG REQUIRED IMPORTED_TARGET fontconfig)
pkg_check_modules(XXHASH REQUIRED IMPORTED_TARGET libxxhash)

add_library(warnings INTERFACE)
target_compile_options(warnings INTERFACE -Wall -Wextra)
if(STARBEAT_STRICT)
  target_compile_options(warnings INTERFACE -Werror -Wpedantic -Wshadow -Wconversion
    -Wno-sign-conversion -Wstrict-prototypes -Wmissing-prototypes -Wformat=2 -Wundef -Wvla)
endif()

# starbeat_module(FOLDER FOLDERS... [USES LIBRARIES...]) makes src/FOLDER into the library
# starbeat_FOLDER. It names exactly the folders that it includes, which all come before it.
function(starbeat_module name)
  cmake_parse_arguments(PARSE_ARGV 1 module "" "" USES)
  list(TRANSFORM module_UNPARSED_ARGUMENTS PREPEND starbeat_ OUTPUT_VARIABLE folders)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS src/${name}/*.c)
  list(FILTER sources EXCLUDE REGEX "/main\\.c$")
  add_library(starbeat_${name} STATIC ${sources})
  target_include_directories(starbeat_${name} PUBLIC src)
  target_link_libraries(starbeat_${name} PUBLIC ${folders} ${module_USES} PRIVATE warnings)
endfunction()

starbeat_module(base USES PkgConfig::JANSSON m)
starbeat_module(platform base USES Threads::Threads PkgConfig::FONTCONFIG ${CMAKE_DL_LIBS})
starbeat_module(sim base platform)
starbeat_module(map base platform sim)
starbeat_module(ai base platform sim)
starbeat_module(bots base platform sim map)
starbeat_module(match base platform sim map ai bots)
starbeat_module(replay base platform sim map match USES PkgConfig::XXHASH)
starbeat_module(analysis base platform map match)
starbeat_module(audio base platform sim USES PkgConfig::STB PkgConfig::VORBISFILE)
starbeat_module(render base platform sim USES PkgConfig::SDL2 PkgConfig::STB)
starbeat_module(ui base platform sim map match audio render)
starbeat_module(play base platform sim map match replay render ui)
starbeat_module(editor base platform sim map match analysis render ui play)
starbeat_module(campaign base platform map match render ui play)
starbeat_module(menus base platform map ai match replay render ui play editor campaign)
starbeat_module(cli base platform map match replay analysis audio render play editor menus)
target_compile_options(starbeat_render PRIVATE -fno-math-errno) # a square root is one instruction
target_include_directories(starbeat_audio SYSTEM PUBLIC ${OPENAL_INCLUDE_DIRS}) # loaded, not linked
target_include_directories(starbeat_campaign PRIVATE data)
add_subdirectory(src/compat)

add_executable(starbeat src/cli/main.c)
target_link_libraries(starbeat PRIVATE starbeat_cli warnings)

# The game's data lies in share/starbeat, beside the program here and one folder up once installed.
set(STARBEAT_DATA ${PROJECT_BINARY_DIR}/share/starbeat)
function(starbeat_data folder)
  file(GLOB files CONFIGURE_DEPENDS ${ARGN})
  file(REMOVE_RECURSE ${STARBEAT_DATA}/${folder})
  foreach(file IN LISTS files)
    get_filename_component(name ${file} NAME)
    configure_file(${file} ${STARBEAT_DATA}/${folder}/${name} COPYONLY)
  endforeach()
endfunction()

find_file(STARBEAT_FONT Play-Regular.ttf REQUIRED
          PATHS /usr/share/fonts /usr/local/share/fonts PATH_SUFFIXES truetype/play play TTF)
get_filename_component(font_folder ${STARBEAT_FONT} DIRECTORY)
starbeat_data(fonts ${font_folder}/Play-*.ttf)
starbeat_data(openal data/openal/alsoft.conf)
starbeat_data(maps maps/*.ini)
starbeat_data(music music/*.ogg music/*.ini)
starbeat_data(personalities data/personalities/*.ini)

add_subdirectory(tools/compose)
add_subdirectory(tools/profile)
add_subdirectory(tools/package)

if(STARBEAT_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
