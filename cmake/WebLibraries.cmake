# The libraries of the browser's build. The compiled ones are left out with the native folders of
# the modules, and src/web/browser does their work with what the browser has.

foreach(name IN ITEMS system emscripten utf8proc zlib SDL fribidi unibreak)
    chimp_library(${name})
endforeach()

# chimp_header_library(name header [folder...])
# Uses this computer's copy. Its folder is not searched, as that may hold the system's own headers.
function(chimp_header_library name header)
    find_path(${name}_HEADERS ${header} PATHS /usr/include /usr/local/include /opt/homebrew/include
              PATH_SUFFIXES ${ARGN} NO_CMAKE_FIND_ROOT_PATH REQUIRED)
    string(REGEX MATCH "^[^/.]+" stem "${header}")
    file(GLOB entries "${${name}_HEADERS}/${stem}" "${${name}_HEADERS}/${stem}.h")
    file(COPY ${entries} DESTINATION "${PROJECT_BINARY_DIR}/include" FOLLOW_SYMLINK_CHAIN)
    chimp_library(${name})
    target_include_directories(chimp_${name} SYSTEM INTERFACE "${PROJECT_BINARY_DIR}/include")
endfunction()

chimp_header_library(json nlohmann/json.hpp)
chimp_header_library(utf8 utf8.h utf8cpp utfcpp)
chimp_header_library(fmt fmt/format.h)
target_compile_definitions(chimp_fmt INTERFACE FMT_HEADER_ONLY)
