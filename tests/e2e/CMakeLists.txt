# These tests drive the real programs in a real window, on an X server of their own.

if(CMAKE_SYSTEM_NAME STREQUAL "Linux")
    chimp_tests(e2e)
    add_dependencies(e2e_tests cheery-chimp chimp)
    target_compile_definitions(e2e_tests PRIVATE CHIMP_PROGRAMS="$<TARGET_FILE_DIR:cheery-chimp>")
else()
    add_test(NAME e2e COMMAND "${CMAKE_COMMAND}" -E echo "SKIPPED: there is no X server here")
endif()
get_directory_property(tests TESTS)
set_tests_properties(${tests} PROPERTIES SKIP_REGULAR_EXPRESSION "SKIPPED: there is no X server")
