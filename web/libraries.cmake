# The libraries for the browser, under the names that they have on a desktop. tools/package/web
# fetches their sources into STARBEAT_SOURCES. stb and xxHash are whole in Debian's headers.
set(made ${PROJECT_BINARY_DIR}/libraries)
add_compile_options(-msimd128)

# web_library(NAME SOURCES... INCLUDE FOLDERS...)
function(web_library name)
  cmake_parse_arguments(PARSE_ARGV 1 library "" "" INCLUDE)
  add_library(web_${name} STATIC ${library_UNPARSED_ARGUMENTS})
  target_include_directories(web_${name} SYSTEM PUBLIC ${library_INCLUDE})
  target_compile_options(web_${name} PRIVATE -w)
  set_target_properties(web_${name} PROPERTIES C_EXTENSIONS ON)
  add_library(PkgConfig::${name} ALIAS web_${name})
endfunction()

# web_header_library(NAME MACRO HEADER...): each header's code comes with its own macro.
function(web_header_library name)
  set(sources)
  while(ARGN)
    list(POP_FRONT ARGN macro header)
    get_filename_component(file ${header} NAME)
    configure_file(/usr/include/${header} ${made}/${file} COPYONLY)
    file(CONFIGURE OUTPUT ${made}/${file}.c CONTENT "#define ${macro}\n#include <${file}>\n")
    list(APPEND sources ${made}/${file}.c)
  endwhile()
  web_library(${name} ${sources} INCLUDE ${made})
endfunction()

add_library(Threads::Threads INTERFACE IMPORTED)
add_library(PkgConfig::SDL2 INTERFACE IMPORTED)
target_include_directories(PkgConfig::SDL2 INTERFACE ${EMSCRIPTEN_SYSROOT}/include/SDL2)
target_link_libraries(PkgConfig::SDL2 INTERFACE ${EMSCRIPTEN_SYSROOT}/lib/wasm32-emscripten/libSDL2.a)

web_header_library(STB
  STB_VORBIS_NO_STDIO stb/stb_vorbis.h
  STB_PERLIN_IMPLEMENTATION stb/stb_perlin.h
  STB_TRUETYPE_IMPLEMENTATION stb/stb_truetype.h
  STB_IMAGE_WRITE_IMPLEMENTATION stb/stb_image_write.h)
web_header_library(XXHASH XXH_IMPLEMENTATION xxhash.h)
target_compile_definitions(web_XXHASH PRIVATE XXH_STATIC_LINKING_ONLY)

set(jansson ${STARBEAT_SOURCES}/jansson/src)
set(json_inline inline)
set(json_have_long_long 1)
set(json_have_localeconv 1)
set(json_have_atomic_builtins 1)
set(json_have_sync_builtins 1)
configure_file(${jansson}/jansson_config.h.in ${made}/jansson_config.h)
file(GLOB sources ${jansson}/*.c)
web_library(JANSSON ${sources} INCLUDE ${jansson} ${made})
file(CONFIGURE OUTPUT ${made}/jansson_private_config.h CONTENT "#define HAVE_STDINT_H 1
#define HAVE_UNISTD_H 1
#define INITIAL_HASHTABLE_ORDER 3\n")
target_compile_definitions(web_JANSSON PRIVATE HAVE_CONFIG_H)

file(GLOB sources ${STARBEAT_SOURCES}/zlib/*.c)
list(FILTER sources EXCLUDE REGEX "/gz[a-z]*\\.c$")
web_library(ZLIB ${sources} INCLUDE ${STARBEAT_SOURCES}/zlib)

set(ogg ${STARBEAT_SOURCES}/libogg)
set(vorbis ${STARBEAT_SOURCES}/libvorbis)
file(CONFIGURE OUTPUT ${made}/ogg/config_types.h CONTENT "#include <stdint.h>
typedef int16_t ogg_int16_t; typedef uint16_t ogg_uint16_t;
typedef int32_t ogg_int32_t; typedef uint32_t ogg_uint32_t;
typedef int64_t ogg_int64_t; typedef uint64_t ogg_uint64_t;\n")
file(GLOB sources ${ogg}/src/*.c ${vorbis}/lib/*.c)
list(FILTER sources EXCLUDE REGEX "/(barkmel|psytune|tone|vorbisenc)\\.c$")
web_library(VORBISFILE ${sources} INCLUDE ${ogg}/include ${vorbis}/include ${made})
