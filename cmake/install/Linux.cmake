# The usual Unix folders, under a prefix that may be moved.

set(programs bin)
set(data share/cheery-chimp)
set(documents share/doc/cheery-chimp)
set(licence_name copyright)

string(TIMESTAMP date "%Y-%m-%d" UTC)
string(TIMESTAMP date_and_time "%a, %d %b %Y %H:%M:%S +0000" UTC)

# Fills in assets/linux/<name>.in, and installs it compressed, as Debian asks.
function(install_page name destination)
    configure_file(assets/linux/${name}.in "${generated}/${name}" @ONLY)
    execute_process(COMMAND gzip -9nkf "${generated}/${name}" COMMAND_ERROR_IS_FATAL ANY)
    install(FILES "${generated}/${name}.gz" DESTINATION "${destination}")
endfunction()

install_page(chimp.1 share/man/man1)
if(NOT CHIMP_GUI)
    return()
endif()
install_page(cheery-chimp.6 share/man/man6)
include("${PROJECT_SOURCE_DIR}/cmake/Changelog.cmake")

if(CHIMP_HOMEPAGE)
    set(homepage_element "<url type=\"homepage\">${CHIMP_HOMEPAGE}</url>")
endif()
configure_file(assets/linux/metainfo.xml.in "${generated}/${CHIMP_ID}.metainfo.xml" @ONLY)
install(FILES "${generated}/${CHIMP_ID}.metainfo.xml" DESTINATION share/metainfo)
install(FILES assets/linux/cheery-chimp.desktop DESTINATION share/applications)
if(CHIMP_ICONS)
    foreach(size IN ITEMS 16 24 32 48 64 128 256 512)
        install(FILES "${CHIMP_ICONS}/${size}.png" RENAME cheery-chimp.png
                DESTINATION share/icons/hicolor/${size}x${size}/apps)
    endforeach()
endif()

if(CHIMP_BUNDLE)
    install_page(changelog "${documents}")
    # The archive has SDL in this folder. The .deb has no such folder, and so gets the system's.
    set_target_properties(cheery-chimp PROPERTIES INSTALL_RPATH "$ORIGIN/../lib/cheery-chimp")
    file(GLOB libraries "${CHIMP_BUNDLE}/lib/libSDL2*.so.*")
    install(FILES ${libraries} DESTINATION lib/cheery-chimp COMPONENT libraries)
endif()

set(CPACK_GENERATOR DEB TGZ)
set(CPACK_SYSTEM_NAME "linux-${CMAKE_SYSTEM_PROCESSOR}")
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
# Debian's "games" is for programs in /usr/games, which is not on the path of root or of most CI.
set(CPACK_DEBIAN_PACKAGE_SECTION misc)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_DEPENDS fonts-noto-cjk)
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "fonts-dejavu-core, fonts-mplus")
set(CPACK_DEBIAN_COMPRESSION_TYPE xz)
set(CPACK_DEBIAN_PACKAGE_CONTROL_STRICT_PERMISSION ON)
