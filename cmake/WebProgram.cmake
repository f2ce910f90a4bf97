# How the browser's programs are compiled and linked.

set(CMAKE_CXX_FLAGS_RELEASE -DNDEBUG)
add_compile_options(-msimd128)
# At this level Emscripten runs no optimiser. web/tools/optimise.ts does, and needs the names.
add_link_options(-O1 --profiling-funcs -fexceptions -sASSERTIONS=0 -sALLOW_MEMORY_GROWTH
                 -sSTACK_SIZE=1MB -sDYNAMIC_EXECUTION=0)

# chimp_web_options(module source...)
function(chimp_web_options name)
    # Speed matters where the game searches, draws and synthesizes, and size everywhere else.
    if(name MATCHES "^(jobs|rules|solve|sort|deal|draw|sound|web)$")
        target_compile_options(chimp_${name} PRIVATE -O2)
    else()
        target_compile_options(chimp_${name} PRIVATE -Oz)
    endif()
    # Asyncify cannot pause WebAssembly's own exception handling, and JavaScript's is slow and large.
    # So only a source that catches has it, and an exception runs no destructor in any other.
    foreach(source IN LISTS ARGN)
        file(STRINGS "${source}" catches REGEX "} catch \\(")
        if(catches)
            set_source_files_properties("${source}" PROPERTIES COMPILE_OPTIONS -fexceptions
                                        SKIP_UNITY_BUILD_INCLUSION ON SKIP_PRECOMPILE_HEADERS ON)
        endif()
    endforeach()
endfunction()
