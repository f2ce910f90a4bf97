# The language, warnings and sanitizers of every target.

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
# The generator expression keeps multi-configuration generators from adding a folder of their own.
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY "$<1:${PROJECT_BINARY_DIR}/bin>")

if(WIN32)
    # Without these, windows.h makes macros of min, max, small and many other ordinary words.
    add_compile_definitions(NOMINMAX WIN32_LEAN_AND_MEAN)
endif()

if(MSVC)
    add_compile_options(/W4 /utf-8 /permissive- /bigobj $<$<BOOL:${CHIMP_WERROR}>:/WX>)
    add_compile_definitions(_CRT_SECURE_NO_WARNINGS)
else()
    # Designated initializers leave out fields on purpose, to take their defaults.
    add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wnon-virtual-dtor -Woverloaded-virtual
                        -Wno-missing-field-initializers $<$<BOOL:${CHIMP_WERROR}>:-Werror>)
endif()

if(MINGW)
    # A module's tests, compiled as one file, have more sections than a plain object file can hold.
    add_compile_options(-Wa,-mbig-obj)
endif()

if(CMAKE_UNITY_BUILD AND CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
    # GCC takes each source that a unity file includes for a header, and warns of its private types.
    add_compile_options(-Wno-subobject-linkage)
endif()

# GCC 12 sees an overlap that is not there in "-" + std::to_string(n), when it optimises.
if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 13)
    add_compile_options(-Wno-restrict)
endif()

if(CHIMP_FUZZ)
    set(CHIMP_SANITIZE address,undefined)
    add_compile_options(-fsanitize=fuzzer-no-link)
    add_compile_definitions(_GLIBCXX_ASSERTIONS)
endif()

if(CHIMP_SANITIZE)
    add_compile_options(-fsanitize=${CHIMP_SANITIZE} -fno-sanitize-recover=all
                        -fno-omit-frame-pointer)
    add_link_options(-fsanitize=${CHIMP_SANITIZE})
endif()
