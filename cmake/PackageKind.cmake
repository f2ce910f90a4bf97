# CPack reads this once for each kind of package.

if(CPACK_GENERATOR STREQUAL "DEB")
    # The third field names the component to install: apt provides the libraries.
    list(REMOVE_AT CPACK_INSTALL_CMAKE_PROJECTS 2)
    list(INSERT CPACK_INSTALL_CMAKE_PROJECTS 2 game)
elseif(CPACK_GENERATOR STREQUAL "NSIS")
    string(APPEND CPACK_PACKAGE_FILE_NAME -setup)
endif()
