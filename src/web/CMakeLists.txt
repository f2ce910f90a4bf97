include("${PROJECT_SOURCE_DIR}/cmake/GameData.cmake")

target_compile_definitions(chimp_web PRIVATE CHIMP_WEB_URL="${CHIMP_WEB_URL}")

add_executable(game main.cpp)
set_target_properties(game PROPERTIES SUFFIX .mjs)
target_compile_options(game PRIVATE -Oz)
target_link_libraries(game PRIVATE chimp_web embind)
target_link_options(game PRIVATE --no-entry -sENVIRONMENT=web -sEXPORTED_RUNTIME_METHODS=FS
    -sINCOMING_MODULE_JS_API=instantiateWasm "--embed-file=${CHIMP_DATA_FOLDER}@/data")
add_dependencies(game chimp_data)
set_property(TARGET game APPEND PROPERTY LINK_DEPENDS "${stamp}")

# The page carries these licences. Those of the header libraries are where Debian keeps them.
file(GLOB licences "${EMSCRIPTEN_ROOT_PATH}/LICENSE"
     "${EMSCRIPTEN_ROOT_PATH}/system/lib/libc/musl/COPYRIGHT"
     /usr/share/doc/nlohmann-json3-dev/copyright /usr/share/doc/libutfcpp-dev/copyright)
list(PREPEND licences "${PROJECT_SOURCE_DIR}/LICENSE" ${CHIMP_FONT_LICENCE}
                      ${CHIMP_CYRILLIC_FONT_LICENCE})
list(FILTER licences EXCLUDE REGEX "NOTFOUND$")
file(CONFIGURE OUTPUT "${PROJECT_BINARY_DIR}/licences.list" CONTENT "${licences}")
