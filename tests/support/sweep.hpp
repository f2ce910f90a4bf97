#pragma once

#include <cstdlib>
#include <vector>

// A sanitizer makes a test many times slower, and needs only to reach each line. So there the
// sweeps over many boards or events are cut to a fifth, unless CHIMP_FULL_SWEEPS is set.

namespace chimp::test {

/// A sweep takes one case in so many.
inline int sweep_stride() {
#ifdef CHIMP_SANITIZED
    return std::getenv("CHIMP_FULL_SWEEPS") != nullptr ? 1 : 5;
#else
    return 1;
#endif
}

template <class Count>
Count sweep_size(Count full) {
    return full / static_cast<Count>(sweep_stride());
}

template <class Case>
std::vector<Case> swept(const std::vector<Case>& all) {
    std::vector<Case> taken;
    for (std::size_t i = 0; i < all.size(); i += sweep_stride()) {
        taken.push_back(all[i]);
    }
    return taken;
}

} // namespace chimp::test
