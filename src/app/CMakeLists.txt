find_package(SDL2 CONFIG REQUIRED)
find_package(SDL2_mixer CONFIG REQUIRED)
find_package(SDL2_ttf CONFIG REQUIRED)

set(uses rules files)
if(TARGET chimp_screens)
    list(APPEND uses screens)
endif()
chimp_module(app USES ${uses}
             LIBRARIES SDL2::SDL2 SDL2_mixer::SDL2_mixer SDL2_ttf::SDL2_ttf CLI11::CLI11
                       nlohmann_json::nlohmann_json)

include("${PROJECT_SOURCE_DIR}/cmake/GameData.cmake")
add_dependencies(chimp_app chimp_data)
