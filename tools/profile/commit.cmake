# Writes commit.h in the current folder, with the commit that SOURCE is a checkout of.
execute_process(COMMAND git --git-dir=.git describe --always --dirty --abbrev=40 --exclude=*
  WORKING_DIRECTORY ${SOURCE} OUTPUT_VARIABLE commit OUTPUT_STRIP_TRAILING_WHITESPACE ERROR_QUIET)
if(NOT commit)
  set(commit unknown)
endif()
file(WRITE commit.h.new "#define COMMIT \"${commit}\"\n")
configure_file(${CMAKE_CURRENT_BINARY_DIR}/commit.h.new commit.h COPYONLY)
