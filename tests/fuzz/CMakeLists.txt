# Without CHIMP_FUZZ the targets are still compiled, though not linked, so that they cannot rot.
add_library(fuzz_entry OBJECT entry.cpp)

foreach(name IN ITEMS level share save sort)
    if(CHIMP_FUZZ)
        add_executable(fuzz_${name} ${name}.cpp)
        target_link_libraries(fuzz_${name} PRIVATE fuzz_entry)
        target_link_options(fuzz_${name} PRIVATE -fsanitize=fuzzer)
    else()
        add_library(fuzz_${name} OBJECT ${name}.cpp)
    endif()
    target_link_libraries(fuzz_${name} PRIVATE chimp_files chimp_sort)
endforeach()
