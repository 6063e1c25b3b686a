# tests/AREA/test_NAME.c is a cmocka program and tests/AREA/test_NAME.sh a script; both become the
# test AREA.NAME. Other C files beside a program, and those in support, are linked into it.
pkg_check_modules(CMOCKA REQUIRED IMPORTED_TARGET cmocka)

file(GLOB helpers CONFIGURE_DEPENDS */*.c)
list(FILTER helpers EXCLUDE REGEX "/(test_[^/]*|fuzz/[^/]*|[^/]*_main\\.c|without_bots\\.c)$")
add_library(test_support STATIC ${helpers})
target_include_directories(test_support PUBLIC .)
target_compile_definitions(test_support PUBLIC SOURCE_DIR="${PROJECT_SOURCE_DIR}")
target_link_libraries(test_support PUBLIC starbeat_cli PkgConfig::CMOCKA scenes)

file(GLOB tests CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} */test_*.c */test_*.sh)
foreach(file IN LISTS tests)
  string(REGEX REPLACE "^(.*)/test_(.*)\\.(c|sh)$" "\\1.\\2" name ${file})
  if(file MATCHES "\\.c$")
    add_executable(${name} ${file})
    target_link_libraries(${name} PRIVATE test_support)
    add_test(NAME ${name} COMMAND ${name})
  else()
    add_test(NAME ${name} COMMAND bash ${CMAKE_CURRENT_SOURCE_DIR}/${file})
  endif()
  set_tests_properties(${name} PROPERTIES TIMEOUT 600 SKIP_RETURN_CODE 77
    ENVIRONMENT "BUILD_DIR=${PROJECT_BINARY_DIR};SOURCE_DIR=${PROJECT_SOURCE_DIR}")
endforeach()

add_executable(golden-make golden/make_main.c)
target_link_libraries(golden-make PRIVATE test_support)
add_subdirectory(fuzz)
add_subdirectory(compat)
