# Everything lies in one folder, which may be moved.

set(programs .)
set(data .)
set(documents .)
set(licence_name LICENSE.txt)

# Gives a program its version, its manifest and, if there is one, the icon.
function(add_resources program description)
    set(script "${generated}/${program}.rc")
    configure_file(assets/windows/program.rc.in "${script}" @ONLY)
    target_sources(${program} PRIVATE "${script}")
    set(inputs "${PROJECT_SOURCE_DIR}/assets/windows/program.manifest")
    if(CHIMP_ICONS)
        list(APPEND inputs "${CHIMP_ICONS}/cheery-chimp.ico")
        add_dependencies(${program} chimp_icons)
    endif()
    set_source_files_properties("${script}" TARGET_DIRECTORY ${program} PROPERTIES
        INCLUDE_DIRECTORIES "${PROJECT_SOURCE_DIR}/assets/windows;${CHIMP_ICONS}"
        OBJECT_DEPENDS "${inputs}")
    # Microsoft's linker would add a second manifest.
    target_link_options(${program} PRIVATE $<$<BOOL:${MSVC}>:/MANIFEST:NO>)
endfunction()

add_resources(chimp "Cheery Chimp's command line")
if(CHIMP_GUI)
    add_resources(cheery-chimp "Cheery Chimp")
    set_target_properties(cheery-chimp PROPERTIES WIN32_EXECUTABLE ON)
endif()

if(CHIMP_BUNDLE)
    file(GLOB libraries "${CHIMP_BUNDLE}/bin/*.dll")
    install(FILES ${libraries} DESTINATION . COMPONENT libraries)
endif()

set(CPACK_GENERATOR NSIS ZIP)
set(CPACK_SYSTEM_NAME windows-x86_64)
set(CPACK_RESOURCE_FILE_LICENSE "${PROJECT_SOURCE_DIR}/LICENSE")
set(CPACK_PACKAGE_INSTALL_DIRECTORY "Cheery Chimp")
set(CPACK_PACKAGE_EXECUTABLES cheery-chimp "Cheery Chimp")
set(CPACK_NSIS_PACKAGE_NAME "Cheery Chimp")
set(CPACK_NSIS_DISPLAY_NAME "Cheery Chimp")
set(CPACK_NSIS_INSTALL_ROOT "$PROGRAMFILES64")
set(CPACK_NSIS_EXECUTABLES_DIRECTORY .)
set(CPACK_NSIS_INSTALLED_ICON_NAME cheery-chimp.exe)
set(CPACK_NSIS_MUI_ICON "${CHIMP_ICONS}/cheery-chimp.ico")
set(CPACK_NSIS_MUI_UNIICON "${CPACK_NSIS_MUI_ICON}")
set(CPACK_NSIS_MANIFEST_DPI_AWARE ON)
set(CPACK_NSIS_URL_INFO_ABOUT "${CHIMP_HOMEPAGE}")
if(CMAKE_CROSSCOMPILING)
    # The usual installer is a 32-bit program. Under 64-bit Wine it does nothing, and exits 0.
    set(CPACK_NSIS_DEFINES "Target amd64-unicode")
endif()
