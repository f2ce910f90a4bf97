file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_executable(chimp-bench ${sources})
# It borrows the tests' helpers, such as the plain mapper, which is the baseline here.
target_include_directories(chimp-bench PRIVATE "${PROJECT_SOURCE_DIR}/tests")
target_link_libraries(chimp-bench PRIVATE chimp_solve chimp_sort chimp_deal chimp_files chimp_sound
                                          chimp_system chimp_json chimp_fmt)
# Inlined into their callers, the replaced `new` and `delete` draw false warnings from GCC.
set_source_files_properties(heap.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)

if(TARGET chimp_app)
    target_link_libraries(chimp-bench PRIVATE chimp_app)
    target_include_directories(chimp-bench PRIVATE "${PROJECT_SOURCE_DIR}/src/app")
    target_compile_definitions(chimp-bench PRIVATE CHIMP_GUI SDL_MAIN_HANDLED)
    if(CMAKE_SYSTEM_NAME STREQUAL "Linux")
        # Start-up is timed on the real program, started as the end-to-end tests start it.
        add_dependencies(chimp-bench cheery-chimp)
        target_sources(chimp-bench PRIVATE "${PROJECT_SOURCE_DIR}/tests/e2e/harness/process.cpp")
        target_compile_definitions(chimp-bench PRIVATE
                                   CHIMP_PROGRAMS="$<TARGET_FILE_DIR:cheery-chimp>")
    endif()
endif()
