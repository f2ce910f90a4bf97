chimp_module(solve USES rules)

if(TARGET solve_tests)
    target_link_libraries(solve_tests PRIVATE Threads::Threads)
endif()
