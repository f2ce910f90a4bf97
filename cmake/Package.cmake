# What all packages share. scripts/package gathers the libraries and runs CPack.

foreach(needed IN ITEMS CHIMP_GUI CHIMP_ICONS CHIMP_FONT CHIMP_FONT_LICENCE)
    if(NOT ${needed})
        message(FATAL_ERROR "A package cannot be made without ${needed}: see docs/installing.md.")
    endif()
endforeach()

file(GLOB licences "${CHIMP_BUNDLE}/share/*/copyright")
list(FILTER licences EXCLUDE REGEX "/(catch2|vcpkg-[^/]*)/copyright$")
foreach(licence IN LISTS licences)
    string(REGEX REPLACE ".*/([^/]+)/copyright$" "\\1" library "${licence}")
    # These are compiled into the programs, so even a package with no libraries owes them.
    if(library MATCHES "^(nlohmann-json|cli11|fmt|utfcpp|utf8proc|libunibreak)$")
        set(component game)
    else()
        set(component libraries)
    endif()
    install(FILES "${licence}" DESTINATION "${documents}/licences" RENAME ${library}.txt
            COMPONENT ${component})
endforeach()
install(FILES assets/credits.txt DESTINATION "${documents}/licences")

set(CPACK_PACKAGE_NAME cheery-chimp)
set(CPACK_PACKAGE_VENDOR "${CHIMP_AUTHORS}")
set(CPACK_PACKAGE_CONTACT "${CHIMP_AUTHORS} <${CHIMP_CONTACT}>")
set(CPACK_PACKAGE_HOMEPAGE_URL "${CHIMP_HOMEPAGE}")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "calm colour-mixing puzzle game")
set(CPACK_PACKAGE_DESCRIPTION
"Roll balls into rings of their colour, mixing and splitting them on the way.
A live solver knows par and tells you of dead ends. Ninety levels lie along a
trail through eight scenes with music. There is also a daily puzzle, endless
generated levels, an editor and a Ball Sort mode.

The chimp command checks, solves and generates levels with no window.")
set(CPACK_PROJECT_CONFIG_FILE "${PROJECT_SOURCE_DIR}/cmake/PackageKind.cmake")
set(CPACK_MONOLITHIC_INSTALL ON)
set(CPACK_STRIP_FILES ON)
set(CPACK_VERBATIM_VARIABLES ON)
set(CPACK_SOURCE_GENERATOR "")
include(CPack)
