#pragma once

#include <stdexcept>
#include <string_view>

namespace chimp::test {

/// Each fuzz target defines this. It reads any bytes, and checks the invariants of the result.
void fuzz(std::string_view bytes);

/// Nothing catches the exception, so the fuzzer stops and keeps the input.
inline void require(bool holds, const char* property) {
    if (!holds) {
        throw std::logic_error(property);
    }
}

} // namespace chimp::test
