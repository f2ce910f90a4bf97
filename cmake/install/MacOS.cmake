# The bundle is put together on installing, so the build tree is the same as on other systems.

set(bundle "Cheery Chimp.app")
set(programs "${bundle}/Contents/MacOS")
set(data "${bundle}/Contents/Resources")
set(documents "${data}")
set(licence_name LICENSE.txt)

configure_file(assets/macos/Info.plist.in "${generated}/Info.plist" @ONLY)
install(FILES "${generated}/Info.plist" DESTINATION "${bundle}/Contents")
if(CHIMP_ICONS)
    install(FILES "${CHIMP_ICONS}/cheery-chimp.icns" DESTINATION "${data}")
endif()

if(CHIMP_BUNDLE AND NOT EXISTS "${CHIMP_BUNDLE}/lib/libSDL2.a")
    message(FATAL_ERROR "The bundle's libraries go inside its programs, so they must be static.")
endif()

# A signature covers every file, so this must be the last step of installing.
function(sign_bundle)
    foreach(part IN ITEMS "${programs}/chimp" "${bundle}")
        install(CODE "execute_process(
            COMMAND codesign --force --sign - \"\$ENV{DESTDIR}\${CMAKE_INSTALL_PREFIX}/${part}\"
            COMMAND_ERROR_IS_FATAL ANY)")
    endforeach()
endfunction()

set(CPACK_GENERATOR DragNDrop)
set(CPACK_SYSTEM_NAME "macos-${CMAKE_SYSTEM_PROCESSOR}")
set(CPACK_DMG_VOLUME_NAME "Cheery Chimp")
set(CPACK_DMG_SLA_USE_RESOURCE_FILE_LICENSE OFF)
