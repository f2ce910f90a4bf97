target_compile_definitions(chimp_app PRIVATE CHIMP_VERSION="${PROJECT_VERSION}"
                                             CHIMP_WEB_URL="${CHIMP_WEB_URL}")

include("${PROJECT_SOURCE_DIR}/cmake/GameData.cmake")

add_executable(cheery-chimp main.cpp)
target_link_libraries(cheery-chimp PRIVATE $<TARGET_NAME_IF_EXISTS:SDL2::SDL2main> chimp_app)
add_dependencies(chimp_app chimp_data)

if(TARGET app_tests)
    # Catch2's main is the real one, so SDL must not rename it.
    target_compile_definitions(app_tests PRIVATE SDL_MAIN_HANDLED)
endif()
if(TARGET draw_tests)
    # Text is drawn in the fonts that the game would find.
    target_link_libraries(draw_tests PRIVATE chimp_app)
    target_include_directories(draw_tests PRIVATE .)
    target_sources(draw_tests PRIVATE "${PROJECT_SOURCE_DIR}/tests/ui/menus/visit.cpp")
    # The walks through every language take far longer unoptimised than optimising them does.
    if(NOT MSVC AND NOT CHIMP_SANITIZE)
        target_compile_options(draw_tests PRIVATE -O1)
    endif()
    add_test(NAME second_font COMMAND draw_tests [second-font])
    set_tests_properties(second_font PROPERTIES SKIP_REGULAR_EXPRESSION "SKIPPED")
endif()
