# Lays out the levels and the fonts in the build tree as they are when installed, so that the game
# finds them the same way in both: in ../share/cheery-chimp from its executable.

set(CHIMP_DATA_FOLDER "${PROJECT_BINARY_DIR}/share/cheery-chimp")

include("${CMAKE_CURRENT_LIST_DIR}/Font.cmake")

# find_font_licence(variable name)
# Sets VARIABLE_LICENCE to the licence of the font that the variable names.
function(find_font_licence variable name)
    if(${variable})
        file(REAL_PATH "${${variable}}" font)
        cmake_path(GET font PARENT_PATH font_folder)
        # A download of the font has its licence beside it, or one folder up.
        find_file(${variable}_LICENCE NAMES OFL.txt copyright NO_DEFAULT_PATH NO_CMAKE_FIND_ROOT_PATH
                  PATHS "${font_folder}" "${font_folder}/.." /usr/share/doc/fonts-${name}
                  DOC "The licence of ${variable}")
    endif()
endfunction()

find_font_licence(CHIMP_FONT quicksand)
find_font_licence(CHIMP_CYRILLIC_FONT comfortaa)

file(GLOB levels CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/levels/*.json")
# This file changes only when the list does, so that a removed level goes from the copy too.
set(list_of_data "${CMAKE_CURRENT_BINARY_DIR}/data.list")
file(CONFIGURE OUTPUT "${list_of_data}" CONTENT "${levels};${CHIMP_FONT};${CHIMP_CYRILLIC_FONT}")

set(stamp "${CMAKE_CURRENT_BINARY_DIR}/data.stamp")
add_custom_command(OUTPUT "${stamp}"
    COMMAND "${CMAKE_COMMAND}" -E rm -rf "${CHIMP_DATA_FOLDER}"
    COMMAND "${CMAKE_COMMAND}" -E copy_directory "${PROJECT_SOURCE_DIR}/levels"
                                                 "${CHIMP_DATA_FOLDER}/levels"
    COMMAND "${CMAKE_COMMAND}" -E touch "${stamp}"
    DEPENDS ${levels} "${list_of_data}"
    COMMENT "Copying the game's data"
    VERBATIM)
if(CHIMP_FONT)
    add_custom_command(OUTPUT "${stamp}" APPEND
        COMMAND "${CMAKE_COMMAND}" -E copy "${CHIMP_FONT}" "${CHIMP_DATA_FOLDER}/Quicksand-Bold.ttf")
else()
    message(STATUS "Quicksand-Bold.ttf was not found: the game will use a system font. "
                   "Name it with -DCHIMP_FONT=FILE.")
endif()
if(CHIMP_CYRILLIC_FONT)
    add_custom_command(OUTPUT "${stamp}" APPEND
        COMMAND "${CMAKE_COMMAND}" -E copy "${CHIMP_CYRILLIC_FONT}"
                                           "${CHIMP_DATA_FOLDER}/Comfortaa-Bold.ttf")
endif()
add_custom_target(chimp_data DEPENDS "${stamp}")
