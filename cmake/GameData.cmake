# Lays out the levels and the font in the build tree as they are when installed, so that the game
# finds them the same way in both: in ../share/cheery-chimp from its executable.

set(CHIMP_DATA_FOLDER "${PROJECT_BINARY_DIR}/share/cheery-chimp")

file(TO_CMAKE_PATH "$ENV{HOME}" home)
file(TO_CMAKE_PATH "$ENV{LOCALAPPDATA}" local_app_data)
find_file(CHIMP_FONT NAMES Quicksand-Bold.ttf Quicksand-Bold.otf Quicksand_Bold.otf
          PATHS /usr/share/fonts /usr/local/share/fonts "${home}/.local/share/fonts"
                /Library/Fonts "${home}/Library/Fonts" "${local_app_data}/Microsoft/Windows/Fonts"
          PATH_SUFFIXES truetype/quicksand quicksand TTF OTF
          NO_CMAKE_FIND_ROOT_PATH
          DOC "Quicksand Bold, the game's font")

file(GLOB levels CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/levels/*.json")
# This file changes only when the list does, so that a removed level goes from the copy too.
set(list_of_data "${CMAKE_CURRENT_BINARY_DIR}/data.list")
file(CONFIGURE OUTPUT "${list_of_data}" CONTENT "${levels};${CHIMP_FONT}")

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
add_custom_target(chimp_data DEPENDS "${stamp}")
