# Links the game as starbeat.js and starbeat.wasm, with all its data but the music inside.
file(GLOB_RECURSE data ${STARBEAT_DATA}/*)
# The game's whole numbers are enumerators, which a new clang takes for a slip beside a float.
target_compile_options(warnings INTERFACE -Wno-enum-float-conversion -Wno-enum-enum-conversion)
target_link_libraries(starbeat_platform PRIVATE PkgConfig::SDL2)
set_target_properties(starbeat PROPERTIES
  LINK_DEPENDS "${PROJECT_SOURCE_DIR}/web/bridge.js;${data}")
target_link_options(starbeat PRIVATE
  "SHELL:--js-library ${PROJECT_SOURCE_DIR}/web/bridge.js"
  "SHELL:--embed-file ${STARBEAT_DATA}@/share/starbeat"
  "SHELL:--exclude-file *.ogg"
  -Wl,--wrap=SDL_SetClipboardText,--wrap=SDL_SetTextInputRect
  -sENVIRONMENT=web -sMODULARIZE -sEXPORT_ES6 -sINVOKE_RUN=0
  -sEXPORTED_FUNCTIONS=_main,_free
  -sEXPORTED_RUNTIME_METHODS=FS,ENV,JSEvents,webSockets,callMain,ccall,createContext,stringToNewUTF8
  -sMAX_WEBGL_VERSION=2 -sGL_ENABLE_GET_PROC_ADDRESS
  -sSTACK_SIZE=4MB -sALLOW_MEMORY_GROWTH
  # Any allocation that fails ends the program. Libraries cannot be trusted with a NULL: after one,
  # SDL frees its window's pixels twice, and in WebAssembly even address 0 can be written to.
  -sABORTING_MALLOC)
