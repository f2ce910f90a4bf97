#pragma once

#include "chimp/files/settings.hpp"

namespace chimp::sound {

/// Squaring makes equal steps of the volume sound about equal.
constexpr double volume_to_gain(int volume) {
    const double fraction = static_cast<double>(volume) / files::max_volume;
    return fraction * fraction;
}

} // namespace chimp::sound
