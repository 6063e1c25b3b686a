# The first release's C interface, for programs outside the project: a target for each of its
# folders, and a forwarding header for each of its public headers. The game links none of this.
set(forwarders ${CMAKE_CURRENT_BINARY_DIR}/include)
get_filename_component(src ${CMAKE_CURRENT_SOURCE_DIR} DIRECTORY)

set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS renames.txt)
file(STRINGS renames.txt lines REGEX "^[a-z]")
set(headers)
foreach(line IN LISTS lines)
  separate_arguments(words UNIX_COMMAND "${line}")
  list(POP_FRONT words kind)
  if(kind STREQUAL "header")
    list(POP_FRONT words old)
    list(APPEND headers ${old})
    list(TRANSFORM words REPLACE ".+" "#include \"${src}/\\0\"\n")
    string(JOIN "" ${old}_now ${words})
  elseif(kind STREQUAL "brings")
    list(TRANSFORM words REPLACE ".+" "#include \"\\0\"\n")
    string(JOIN "" ${old}_then ${words})
  else()
    string(JOIN " " pair ${words})
    string(APPEND ${old}_then "#define ${pair}\n")
  endif()
endforeach()

# A path that today's headers use too must give them today's file, and none of the old names.
foreach(old IN LISTS headers)
  string(MAKE_C_IDENTIFIER "STARBEAT_1_${old}" guard)
  set(current "")
  if(EXISTS ${src}/${old})
    set(current "#include \"${src}/${old}\"\n")
  endif()
  file(CONFIGURE OUTPUT ${forwarders}/${old} @ONLY CONTENT
"#if defined STARBEAT_FORWARDING
${current}#elif !defined ${guard}
#define ${guard}
#define STARBEAT_FORWARDING
${${old}_now}#undef STARBEAT_FORWARDING
${${old}_then}#endif
")
endforeach()

# old_target(NAME LIBRARIES...): with it comes any retired code in the folder of that name.
function(old_target name)
  file(GLOB retired CONFIGURE_DEPENDS ${name}/*.c)
  file(CONFIGURE OUTPUT ${name}.c CONTENT "typedef int never_empty;\n")
  add_library(${name} STATIC EXCLUDE_FROM_ALL ${CMAKE_CURRENT_BINARY_DIR}/${name}.c ${retired})
  target_include_directories(${name} INTERFACE ${forwarders})
  target_compile_options(${name} INTERFACE "SHELL:-iquote \"${forwarders}\"")
  target_link_libraries(${name} PUBLIC ${ARGN} PRIVATE warnings)
endfunction()

old_target(sim starbeat_sim)
old_target(base sim starbeat_match)
old_target(map base)
old_target(ai map)
old_target(match ai starbeat_replay starbeat_analysis)
old_target(audio match starbeat_audio)
old_target(render match starbeat_render)
old_target(ui audio render starbeat_ui)
old_target(play ui starbeat_play)
old_target(editor play starbeat_editor)
old_target(menus editor starbeat_menus)
old_target(cli menus starbeat_cli)
