# Each library as a target named chimp_NAME, for the table of modules in src/CMakeLists.txt.

function(chimp_library name)
    add_library(chimp_${name} INTERFACE)
    target_link_libraries(chimp_${name} INTERFACE ${ARGN})
endfunction()

if(EMSCRIPTEN)
    include("${CMAKE_CURRENT_LIST_DIR}/WebLibraries.cmake")
    return()
endif()

chimp_library(emscripten)

find_package(Threads REQUIRED)
chimp_library(system Threads::Threads)

find_package(nlohmann_json 3.10 CONFIG REQUIRED)
chimp_library(json nlohmann_json::nlohmann_json)

find_package(CLI11 CONFIG REQUIRED)
chimp_library(CLI11 CLI11::CLI11)

find_package(fmt 8 CONFIG REQUIRED)
if(CHIMP_FMT_HEADER_ONLY)
    chimp_library(fmt fmt::fmt-header-only)
else()
    chimp_library(fmt fmt::fmt)
endif()

# Systems differ in utfcpp's folder and in its CMake target, if it has one, so go by the header.
find_path(UTFCPP_INCLUDE_DIR utf8.h PATH_SUFFIXES utf8cpp utfcpp REQUIRED)
chimp_library(utf8)
target_include_directories(chimp_utf8 SYSTEM INTERFACE "${UTFCPP_INCLUDE_DIR}")

# chimp_plain_library(name header library_name...)
# For a C library that has no CMake package on some system. Its header may be in a folder of its name.
function(chimp_plain_library name header)
    find_path(${name}_INCLUDE_DIR ${header} PATH_SUFFIXES ${name} REQUIRED)
    find_library(${name}_LIBRARY NAMES ${ARGN} NAMES_PER_DIR REQUIRED)
    chimp_library(${name} "${${name}_LIBRARY}")
    target_include_directories(chimp_${name} SYSTEM INTERFACE "${${name}_INCLUDE_DIR}")
endfunction()

chimp_plain_library(utf8proc utf8proc.h utf8proc utf8proc_static)
# Without this, its header takes the library for a DLL on Windows. MinGW's DLLs end in .dll.a.
if(utf8proc_LIBRARY MATCHES "utf8proc(\\.a|_static\\.lib)$")
    target_compile_definitions(chimp_utf8proc INTERFACE UTF8PROC_STATIC)
endif()

find_package(ZLIB REQUIRED)
chimp_library(zlib ZLIB::ZLIB)

if(CHIMP_GUI)
    chimp_plain_library(fribidi fribidi.h fribidi)
    if(fribidi_LIBRARY MATCHES "fribidi\\.a$")
        target_compile_definitions(chimp_fribidi INTERFACE FRIBIDI_LIB_STATIC)
    endif()

    chimp_plain_library(unibreak linebreak.h unibreak libunibreak)

    if(WIN32)
        chimp_library(system_fonts dwrite)
    elseif(APPLE)
        chimp_library(system_fonts "-framework CoreText" "-framework CoreFoundation")
    else()
        find_package(Fontconfig REQUIRED)
        chimp_library(system_fonts Fontconfig::Fontconfig)
    endif()

    chimp_library(SDL)
    # scripts/lib/packages.sh reads the version from this line.
    find_package(SDL2 2.26 CONFIG REQUIRED)
    find_package(SDL2_ttf 2.20 CONFIG REQUIRED)
    foreach(package IN ITEMS SDL2 SDL2_ttf)
        # Where only static libraries are built, as vcpkg does for macOS, they have other names.
        set(library ${package}::${package})
        target_link_libraries(chimp_SDL INTERFACE
                              $<IF:$<TARGET_EXISTS:${library}>,${library},${library}-static>)
    endforeach()
endif()

if(CHIMP_TESTS)
    find_package(Catch2 CONFIG REQUIRED)
endif()
