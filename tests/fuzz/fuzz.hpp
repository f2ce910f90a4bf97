#pragma once

#include <stdexcept>
#include <string_view>

namespace chimp::test {

/// Each target defines it: reads any bytes, and holds the result to what must be true of it.
void fuzz(std::string_view bytes);

/// Nothing catches it, so the fuzzer stops and keeps the input.
inline void require(bool holds, const char* property) {
    if (!holds) {
        throw std::logic_error(property);
    }
}

} // namespace chimp::test
