# A module is one folder under src/, one library target and one folder under tests/.

# Builds the test programs and nothing else.
add_custom_target(test_programs)

# chimp_module(name [module or library...])
# Builds every source under src/<name> but main.cpp into chimp_<name>, and every source under
# tests/<name> into <name>_tests. A browser's build leaves out the module's native folder.
function(chimp_module name)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/src/${name}/*.cpp")
    list(FILTER sources EXCLUDE REGEX "/main\\.cpp$")
    if(EMSCRIPTEN)
        list(FILTER sources EXCLUDE REGEX "/src/${name}/native/")
    endif()
    list(TRANSFORM ARGN PREPEND chimp_ OUTPUT_VARIABLE used)

    add_library(chimp_${name} STATIC ${sources})
    target_include_directories(chimp_${name} PUBLIC "${PROJECT_SOURCE_DIR}/include"
                                             PRIVATE "${PROJECT_SOURCE_DIR}/src/${name}")
    target_link_libraries(chimp_${name} PUBLIC ${used})

    if(EMSCRIPTEN)
        chimp_web_options(${name} ${sources})
    endif()

    # A large module that is compiled in small batches would parse these again for each batch.
    list(LENGTH sources count)
    if(CMAKE_UNITY_BUILD AND CMAKE_UNITY_BUILD_BATCH_SIZE AND count GREATER 16)
        target_precompile_headers(chimp_${name} PRIVATE
            <algorithm> <chrono> <filesystem> <functional> <future> <map> <memory> <optional>
            <random> <set> <span> <string> <variant> <vector>
            "$<$<IN_LIST:fmt,${ARGN}>:<fmt/format.h$<ANGLE-R>>")
    endif()

    # A sanitizer's build is otherwise not optimised, but the tests spend their time in these.
    if(CHIMP_SANITIZE AND name MATCHES "^(rules|solve|sort|deal|sound|draw)$")
        target_compile_options(chimp_${name} PRIVATE -O1)
    endif()

    chimp_tests(${name} chimp_${name})
    if(TARGET ${name}_tests)
        target_include_directories(${name}_tests PRIVATE "${PROJECT_SOURCE_DIR}/src/${name}")
    endif()
endfunction()

# chimp_test_files(variable folder)
# The files of tests/<folder> that hold test cases. With CHIMP_TEST_TAG, only those that use it.
function(chimp_test_files variable folder)
    file(GLOB_RECURSE files CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/tests/${folder}/*_test.cpp")
    if(CHIMP_TEST_TAG)
        foreach(file IN LISTS files)
            file(READ "${file}" text)
            string(FIND "${text}" "${CHIMP_TEST_TAG}" place)
            if(place EQUAL -1)
                list(REMOVE_ITEM files "${file}")
            endif()
        endforeach()
    endif()
    set(${variable} ${files} PARENT_SCOPE)
endfunction()

# chimp_tests(folder target...)
# Builds tests/<folder> into <folder>_tests, linked with the targets. Each test file is one test to
# CTest, which can then spread them over the cores.
function(chimp_tests folder)
    chimp_test_files(test_files ${folder})
    if(NOT CHIMP_TESTS OR NOT test_files)
        return()
    endif()
    file(GLOB_RECURSE helpers CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/tests/${folder}/*.cpp")
    list(FILTER helpers EXCLUDE REGEX "_test\\.cpp$")

    add_executable(${folder}_tests ${test_files} ${helpers})
    add_dependencies(test_programs ${folder}_tests)
    target_link_libraries(${folder}_tests PRIVATE ${ARGN} chimp_test_support)
    # Optimising Catch2's macros takes far longer than it saves. Its header is slow to parse too, so
    # each program is one batch.
    target_compile_options(${folder}_tests PRIVATE $<$<NOT:$<CXX_COMPILER_ID:MSVC>>:-O0>)
    set_target_properties(${folder}_tests PROPERTIES UNITY_BUILD_BATCH_SIZE 0
                          RUNTIME_OUTPUT_DIRECTORY "$<1:${PROJECT_BINARY_DIR}/tests>")

    list(TRANSFORM test_files REPLACE "^.*/([^/]+)_test\\.cpp$" "\\1" OUTPUT_VARIABLE names)
    list(REMOVE_DUPLICATES names)
    foreach(name IN LISTS names)
        # A file may have no tests on some system, which Catch2 takes for a failure from version 3.
        add_test(NAME ${folder}.${name}
                 COMMAND ${folder}_tests --filenames-as-tags "[#${name}_test]${CHIMP_TEST_TAG}~[.]"
                         $<$<VERSION_GREATER_EQUAL:${Catch2_VERSION},3>:--allow-running-no-tests>
                 WORKING_DIRECTORY "${PROJECT_SOURCE_DIR}" COMMAND_EXPAND_LISTS)
        # The longest test starts first, so that no core is left waiting for it at the end.
        if(name STREQUAL "languages")
            set_tests_properties(${folder}.${name} PROPERTIES COST 100)
        endif()
    endforeach()
endfunction()
