# How the browser's programs are compiled and linked.

set(CMAKE_CXX_FLAGS_RELEASE -DNDEBUG)
add_compile_options(-msimd128)
# At this level Emscripten runs no optimiser. web/tools/optimise.ts does, and needs the names.
add_link_options(-O1 --profiling-funcs -fexceptions -sASSERTIONS=0 -sALLOW_MEMORY_GROWTH
                 -sMAXIMUM_MEMORY=1GB -sSTACK_SIZE=1MB -sDYNAMIC_EXECUTION=0)

# chimp_option_if_found(source pattern option)
function(chimp_option_if_found source pattern option)
    file(STRINGS "${source}" lines REGEX "${pattern}")
    if(lines)
        set_property(SOURCE "${source}" APPEND PROPERTY COMPILE_OPTIONS ${option})
        set_source_files_properties("${source}" PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
    endif()
endfunction()

# chimp_web_options(module source...)
function(chimp_web_options name)
    # Speed matters where the game searches, fills pixels and synthesizes, and size everywhere else.
    if(name MATCHES "^(jobs|rules|solve|sort|sound)$")
        target_compile_options(chimp_${name} PRIVATE -O2)
    elseif(name MATCHES "^(deal|draw|web)$")
        target_compile_options(chimp_${name} PRIVATE -Os)
    else()
        target_compile_options(chimp_${name} PRIVATE -Oz)
    endif()
    # Asyncify cannot pause WebAssembly's own exception handling, and JavaScript's is slow and large.
    # So only a source that catches has it, and an exception runs no destructor in any other.
    foreach(source IN LISTS ARGN)
        chimp_option_if_found("${source}" "} catch \\(" -fexceptions)
        chimp_option_if_found("${source}" "CHIMP_VECTORISED|blend\\.hpp" -O2)
    endforeach()
endfunction()
