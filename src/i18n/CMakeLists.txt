find_program(CHIMP_MSGFMT msgfmt REQUIRED DOC "gettext's compiler of message catalogues")

file(GLOB catalogues CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/po/*.po")
# This file changes only when the list does, so that a removed language goes from the game too.
set(list_of_catalogues "${CMAKE_CURRENT_BINARY_DIR}/catalogues.list")
file(CONFIGURE OUTPUT "${list_of_catalogues}" CONTENT "${catalogues}")

set(script "${PROJECT_SOURCE_DIR}/cmake/Catalogues.cmake")
set(source "${CMAKE_CURRENT_BINARY_DIR}/catalogues.cpp")
add_custom_command(OUTPUT "${source}"
    COMMAND "${CMAKE_COMMAND}" "-DMSGFMT=${CHIMP_MSGFMT}" "-DPO_FOLDER=${PROJECT_SOURCE_DIR}/po"
            "-DOUTPUT=${source}" -P "${script}"
    DEPENDS ${catalogues} "${list_of_catalogues}" "${script}"
    COMMENT "Compiling the translations"
    VERBATIM)

# A translator's plural rule is not held to the project's warnings.
add_library(generated_catalogues STATIC "${source}")
target_include_directories(generated_catalogues PRIVATE "${PROJECT_SOURCE_DIR}/include")
target_compile_options(generated_catalogues PRIVATE -w)
target_link_libraries(chimp_i18n PRIVATE generated_catalogues)
