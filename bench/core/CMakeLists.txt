# This program is built both for this computer and for a browser, and web/ compares the two.
add_executable(chimp-core main.cpp)
target_link_libraries(chimp-core PRIVATE chimp_deal chimp_jobs)
if(EMSCRIPTEN)
    set_target_properties(chimp-core PROPERTIES SUFFIX .mjs)
    target_compile_options(chimp-core PRIVATE -O2)
    target_link_options(chimp-core PRIVATE -sENVIRONMENT=node)
endif()
