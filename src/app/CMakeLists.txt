find_package(SDL2 CONFIG REQUIRED)
find_package(SDL2_mixer CONFIG REQUIRED)
find_package(SDL2_ttf CONFIG REQUIRED)

# Where only static libraries are built, as vcpkg does for macOS, they have other names.
foreach(library IN ITEMS SDL2::SDL2 SDL2_mixer::SDL2_mixer SDL2_ttf::SDL2_ttf)
    list(APPEND sdl $<IF:$<TARGET_EXISTS:${library}>,${library},${library}-static>)
endforeach()

chimp_module(app USES screens LIBRARIES ${sdl} CLI11::CLI11 nlohmann_json::nlohmann_json)
target_compile_definitions(chimp_app PRIVATE CHIMP_VERSION="${PROJECT_VERSION}")

include("${PROJECT_SOURCE_DIR}/cmake/GameData.cmake")
add_dependencies(chimp_app chimp_data)

add_executable(cheery-chimp main.cpp)
target_include_directories(cheery-chimp PRIVATE .)
target_link_libraries(cheery-chimp PRIVATE $<TARGET_NAME_IF_EXISTS:SDL2::SDL2main> chimp_app)

if(TARGET app_tests)
    # Catch2's main is the real one, so SDL must not rename it.
    target_compile_definitions(app_tests PRIVATE SDL_MAIN_HANDLED)
endif()

# The rasteriser's loops are vectorised only if square roots and comparisons have no side effects.
if(NOT MSVC)
    target_compile_options(chimp_app PRIVATE -fno-math-errno -fno-trapping-math)
endif()
