# What `cmake --install` puts in place, and the packages that `cpack` makes of it. The programs find
# their data at ../share/starbeat, so the folders are fixed and the whole tree can be moved.
install(TARGETS starbeat DESTINATION bin COMPONENT game)
install(DIRECTORY ${STARBEAT_DATA} DESTINATION share COMPONENT game)
install(FILES OFL.txt DESTINATION share/starbeat/fonts COMPONENT game)
install(FILES starbeat.desktop DESTINATION share/applications COMPONENT game)
install(FILES ${PROJECT_SOURCE_DIR}/data/starbeat.svg DESTINATION share/icons/hicolor/scalable/apps COMPONENT game)
install(FILES starbeat.6 DESTINATION share/man/man6 COMPONENT game)
install(FILES ${PROJECT_SOURCE_DIR}/LICENSE DESTINATION share/doc/starbeat RENAME copyright
        COMPONENT game)
install(DIRECTORY ${PROJECT_SOURCE_DIR}/docs/ DESTINATION share/doc/starbeat COMPONENT game)

# The profiler may be linked to the libraries that it is compared with. It is installed, but left
# out of the packages, so that a player needs none of them.
if(TARGET starbeat-profile)
  install(TARGETS starbeat-profile DESTINATION bin COMPONENT profiler)
endif()
set(CPACK_INSTALL_CMAKE_PROJECTS "${PROJECT_BINARY_DIR};${PROJECT_NAME};game;/")

set(CPACK_GENERATOR DEB TGZ)
set(CPACK_PACKAGE_NAME starbeat)
set(CPACK_PACKAGE_VENDOR "The Starbeat contributors")
set(CPACK_PACKAGE_CONTACT ${CPACK_PACKAGE_VENDOR} CACHE STRING "The packages' maintainer")
set(CPACK_PACKAGE_FILE_NAME starbeat-${PROJECT_VERSION}-${CMAKE_SYSTEM_PROCESSOR})
set(CPACK_RESOURCE_FILE_LICENSE ${PROJECT_SOURCE_DIR}/LICENSE)
set(CPACK_STRIP_FILES ON)
set(CPACK_VERBATIM_VARIABLES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION games)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_DEPENDS "libopenal1 (>= 1:1.19)") # loaded, not linked
set(CPACK_DEBIAN_PACKAGE_DESCRIPTION
"Stars make troops on the beat, troops annihilate one for one, and a hundred
build, upgrade or destroy a star. It has a campaign, replays and a map editor.")
include(CPack)
