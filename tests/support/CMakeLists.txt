add_library(chimp_test_support STATIC main.cpp boards.cpp)
target_include_directories(chimp_test_support PUBLIC "${PROJECT_SOURCE_DIR}/tests")
target_link_libraries(chimp_test_support PUBLIC chimp_rules chimp_json chimp_system Catch2::Catch2)
if(CHIMP_SANITIZE)
    target_compile_definitions(chimp_test_support PUBLIC CHIMP_SANITIZED)
endif()
# With version 2 this one file holds all of Catch2, which is slow to optimise and gains nothing.
set_source_files_properties(main.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON
                            COMPILE_OPTIONS "$<$<NOT:$<CXX_COMPILER_ID:MSVC>>:-O0>")
