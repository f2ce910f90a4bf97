cmake_minimum_required(VERSION 3.21)
project(CheeryChimp VERSION 1.2.0 DESCRIPTION "A calm colour-mixing puzzle" LANGUAGES CXX)

option(CHIMP_GUI "Build the game itself, which needs SDL2" ON)
option(CHIMP_TESTS "Build the tests, which need Catch2" ON)
option(CHIMP_WERROR "Treat compiler warnings as errors" OFF)
option(CHIMP_FUZZ "Build the fuzzers, which need clang" OFF)
option(CHIMP_FMT_HEADER_ONLY "Compile fmt into the programs, which is slower to build" OFF)
set(CHIMP_SANITIZE "" CACHE STRING "Sanitizers to build with, such as address,undefined")
set(CHIMP_TEST_TAG "" CACHE STRING "Build and run only the tests with this tag, such as [threads]")

if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "The kind of build" FORCE)
endif()

include(cmake/Compiler.cmake)
include(cmake/Libraries.cmake)
include(cmake/Modules.cmake)

if(CHIMP_TESTS)
    enable_testing()
    add_subdirectory(tests/support)
endif()

add_subdirectory(src)
add_subdirectory(bench)

if(CHIMP_TESTS AND NOT CHIMP_TEST_TAG)
    add_subdirectory(tests/levels)
    add_subdirectory(tests/schema)
    if(CHIMP_GUI)
        add_subdirectory(tests/e2e)
    endif()
endif()
if(CHIMP_TESTS OR CHIMP_FUZZ)
    add_subdirectory(tests/fuzz)
endif()

include(cmake/Install.cmake)
