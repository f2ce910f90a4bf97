# Sets CHIMP_FONT to a file of Quicksand Bold, if one can be found or made, and CHIMP_CYRILLIC_FONT to
# one of Comfortaa Bold, if it can be found.

file(TO_CMAKE_PATH "$ENV{HOME}" home)
file(TO_CMAKE_PATH "$ENV{LOCALAPPDATA}" local_app_data)
set(font_places
    PATHS /usr/share/fonts /usr/local/share/fonts "${home}/.local/share/fonts"
          /Library/Fonts "${home}/Library/Fonts" "${local_app_data}/Microsoft/Windows/Fonts"
    PATH_SUFFIXES truetype/quicksand quicksand truetype/comfortaa aajohan-comfortaa-fonts TTF OTF
    NO_CMAKE_FIND_ROOT_PATH)

find_file(CHIMP_CYRILLIC_FONT NAMES Comfortaa-Bold.ttf Comfortaa-Bold.otf ${font_places}
          DOC "Comfortaa Bold, the game's font for Cyrillic and Greek")

find_file(CHIMP_FONT NAMES Quicksand-Bold.ttf Quicksand-Bold.otf Quicksand_Bold.otf ${font_places}
          DOC "Quicksand Bold, the game's font")
if(CHIMP_FONT)
    return()
endif()

# Homebrew has only the variable font, which opens as Light. HarfBuzz comes with its SDL2_ttf.
find_file(variable_font NAMES "Quicksand[wght].ttf" ${font_places} NO_CACHE)
find_program(hb_subset hb-subset NO_CACHE)
if(variable_font AND hb_subset)
    set(bold "${PROJECT_BINARY_DIR}/Quicksand-Bold.ttf")
    execute_process(COMMAND "${hb_subset}" "${variable_font}" --variations=wght=700 --unicodes=*
                            "--output-file=${bold}"
                    RESULT_VARIABLE status)
    if(status EQUAL 0)
        set_property(CACHE CHIMP_FONT PROPERTY VALUE "${bold}")
    endif()
endif()
