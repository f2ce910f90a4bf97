cmake_minimum_required(VERSION 3.21)
project(CheeryChimp VERSION 1.0.0 DESCRIPTION "A calm colour-mixing puzzle" LANGUAGES CXX)

option(CHIMP_GUI "Build the game itself, which needs SDL2" ON)
option(CHIMP_TESTS "Build the tests, which need Catch2" ON)
option(CHIMP_WERROR "Treat compiler warnings as errors" OFF)
set(CHIMP_SANITIZE "" CACHE STRING "Sanitizers to build with, such as address,undefined")

if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "The kind of build" FORCE)
endif()

include(cmake/Compiler.cmake)
include(cmake/Modules.cmake)

find_package(Threads REQUIRED)
find_package(nlohmann_json 3.10 CONFIG REQUIRED)
find_package(CLI11 CONFIG REQUIRED)

if(CHIMP_TESTS)
    enable_testing()
    add_subdirectory(tests/support)
endif()

chimp_add_folders(src/rules src/solve src/sort src/deal src/files src/play src/edit src/screens src/cli)
if(CHIMP_GUI)
    chimp_add_folders(src/app)
    if(CHIMP_TESTS)
        add_subdirectory(tests/e2e)
    endif()
endif()
chimp_add_folders(tests/levels bench)
