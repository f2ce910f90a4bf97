# A toolchain file: builds for 64-bit Windows on Debian, and runs what it builds under Wine.

set(CMAKE_SYSTEM_NAME Windows)
set(CMAKE_SYSTEM_PROCESSOR AMD64)
# The compilers without "-posix" have no std::thread.
set(CMAKE_C_COMPILER x86_64-w64-mingw32-gcc-posix)
set(CMAKE_CXX_COMPILER x86_64-w64-mingw32-g++-posix)
set(CMAKE_RC_COMPILER x86_64-w64-mingw32-windres)
set(CMAKE_CROSSCOMPILING_EMULATOR wine)

# GNU's linker is very slow over the thousands of sections in a test program, and Debian's compiler
# ignores -fuse-ld, so a specs file names LLVM's.
file(CONFIGURE OUTPUT "${CMAKE_BINARY_DIR}/lld.specs" CONTENT "*linker:\nld.lld\n\n")
# The compiler's own libraries go inside each program, which leaves only a few DLLs to ship.
set(CMAKE_EXE_LINKER_FLAGS_INIT "-static \"-specs=${CMAKE_BINARY_DIR}/lld.specs\"")

list(APPEND CMAKE_FIND_ROOT_PATH /usr/x86_64-w64-mingw32 ${CMAKE_PREFIX_PATH})
set(CMAKE_FIND_ROOT_PATH_MODE_PROGRAM NEVER)
set(CMAKE_FIND_ROOT_PATH_MODE_LIBRARY ONLY)
set(CMAKE_FIND_ROOT_PATH_MODE_INCLUDE ONLY)
set(CMAKE_FIND_ROOT_PATH_MODE_PACKAGE ONLY)
