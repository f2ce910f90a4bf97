# What is installed, and where. Each system's file says where the programs, the data and the
# documents go, in the places that src/app/paths.cpp looks, and adds what is its own.

set(CHIMP_ID org.cheerychimp.CheeryChimp)
set(CHIMP_AUTHORS "The Cheery Chimp developers")
set(CHIMP_COPYRIGHT "Copyright (c) 2026 ${CHIMP_AUTHORS}")
set(CHIMP_BUNDLE "" CACHE PATH "For a package: the libraries to carry, laid out as vcpkg does")
set(CHIMP_HOMEPAGE "" CACHE STRING "For a package: the address of the project's page")
set(CHIMP_CONTACT "maintainers@cheery-chimp.example" CACHE STRING "For a package: whom to write to")

set(CMAKE_INSTALL_DEFAULT_COMPONENT_NAME game)
set(generated "${PROJECT_BINARY_DIR}/metadata")

if(CHIMP_GUI AND NOT CHIMP_SANITIZE)
    include(cmake/Icon.cmake)
endif()

if(WIN32)
    include(cmake/install/Windows.cmake)
elseif(APPLE AND CHIMP_GUI)
    include(cmake/install/MacOS.cmake)
else()
    include(cmake/install/Linux.cmake)
endif()

install(TARGETS chimp DESTINATION "${programs}")
install(FILES assets/level.schema.json DESTINATION "${data}")
install(FILES LICENSE DESTINATION "${documents}" RENAME "${licence_name}")
install(FILES CHANGELOG.md DESTINATION "${documents}")

if(CHIMP_GUI)
    install(TARGETS cheery-chimp DESTINATION "${programs}")
    install(DIRECTORY levels DESTINATION "${data}" FILES_MATCHING PATTERN "*.json")
endif()

# install_font(variable family)
# Installs the font that the variable names, with the licence that VARIABLE_LICENCE names.
function(install_font variable family)
    if(NOT CHIMP_GUI OR NOT ${variable})
        return()
    endif()
    string(TOLOWER ${family} name)
    file(REAL_PATH "${${variable}}" font)
    install(FILES "${font}" DESTINATION "${data}" RENAME ${family}-Bold.ttf)
    if(${variable}_LICENCE)
        install(FILES "${${variable}_LICENCE}" DESTINATION "${documents}/licences"
                RENAME ${name}.txt)
    endif()
endfunction()

install_font(CHIMP_FONT Quicksand)
install_font(CHIMP_CYRILLIC_FONT Comfortaa)

if(CHIMP_BUNDLE)
    include(cmake/Package.cmake)
endif()

if(APPLE AND CHIMP_GUI)
    sign_bundle()
endif()
