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
pkg_check_modules(OPENAL REQUIRED IMPORTED_TARGET openal>=1.19)
pkg_check_modules(STB REQUIRED IMPORTED_TARGET stb)
pkg_check_modules(INIH REQUIRED IMPORTED_TARGET inih)
pkg_check_modules(JANSSON REQUIRED IMPORTED_TARGET jansson>=2.13)
pkg_check_modules(XXHASH REQUIRED IMPORTED_TARGET libxxhash)

add_library(warnings INTERFACE)
target_compile_options(warnings INTERFACE -Wall -Wextra)
if(STARBEAT_STRICT)
  target_compile_options(warnings INTERFACE -Werror -Wpedantic -Wshadow -Wconversion
    -Wno-sign-conversion -Wstrict-prototypes -Wmissing-prototypes -Wformat=2 -Wundef -Wvla)
endif()

# One library for each folder of src, linked to the ones it may include.
function(starbeat_module name)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS src/${name}/*.c)
  list(FILTER sources EXCLUDE REGEX "/main\\.c$")
  add_library(${name} STATIC ${sources})
  target_include_directories(${name} PUBLIC src)
  target_link_libraries(${name} PUBLIC ${ARGN} PRIVATE warnings)
endfunction()

starbeat_module(sim)
starbeat_module(base sim Threads::Threads PkgConfig::INIH m)
starbeat_module(map base)
starbeat_module(ai map)
starbeat_module(match ai PkgConfig::JANSSON PkgConfig::XXHASH)
starbeat_module(audio match PkgConfig::OPENAL PkgConfig::STB)
starbeat_module(render match PkgConfig::SDL2 PkgConfig::STB)
target_compile_options(render PRIVATE -fno-math-errno) # a square root is then one instruction
starbeat_module(ui audio render)
starbeat_module(play ui)
starbeat_module(editor play)
starbeat_module(menus editor)
starbeat_module(cli menus)

add_executable(starbeat src/cli/main.c)
target_link_libraries(starbeat PRIVATE cli warnings)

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
starbeat_data(openal src/audio/alsoft.conf)
starbeat_data(maps maps/*.ini)
starbeat_data(music music/*.ogg music/*.ini)
starbeat_data(personalities src/ai/personalities/*.ini)

add_subdirectory(tools/compose)
add_subdirectory(tools/profile)
add_subdirectory(tools/package)

if(STARBEAT_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
