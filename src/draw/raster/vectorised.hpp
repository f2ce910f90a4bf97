#pragma once

#include <cstdint> // This defines __GLIBC__, where there is one.

// CHIMP_VECTORISED compiles a function, with all that it calls, both for any x86-64 processor and
// for those with AVX2. The loader picks one, and both give the same pixels. It needs GCC and glibc,
// and the loader would run the choice before ThreadSanitizer is ready.

#if defined(__x86_64__) && defined(__GLIBC__) && !defined(__clang__) &&                            \
    !defined(__SANITIZE_THREAD__)
#define CHIMP_VECTORISED [[gnu::flatten, gnu::target_clones("avx2", "default")]]
#else
#define CHIMP_VECTORISED
#endif

// CHIMP_VECTOR_LOOP goes before a short loop, which GCC would unroll and then fail to vectorise.

#if defined(__GNUC__) && !defined(__clang__)
#define CHIMP_VECTOR_LOOP _Pragma("GCC unroll 1")
#else
#define CHIMP_VECTOR_LOOP
#endif
