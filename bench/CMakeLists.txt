file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_executable(chimp-bench ${sources})
# The plain mapper, the baseline here, lives with the tests that use it as their second opinion.
target_include_directories(chimp-bench PRIVATE "${PROJECT_SOURCE_DIR}/tests")
target_link_libraries(chimp-bench PRIVATE chimp_solve chimp_sort chimp_deal chimp_files Threads::Threads)
# Inlined into their callers, the replaced `new` and `delete` draw false warnings from GCC.
set_source_files_properties(heap.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
