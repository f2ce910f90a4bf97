#include "kit/environment.hpp"

#include <algorithm>

namespace chimp::ui {
namespace {

/// The scale falls below this only in a window that could not otherwise hold its screens.
constexpr float least_legible_scale = 0.68F;

// These are the sizes that screens are designed for, and the least that they must fit into.
constexpr Size roomy_wide{1100, 800};
constexpr Size roomy_tall{640, 1040};
constexpr Size least_wide{940, 705};
constexpr Size least_tall{roomy_tall.width, 855};
constexpr Size least_narrow{528, 940};

float scale_to_fit(Size design, Size window) {
    return std::min(window.width / design.width, window.height / design.height);
}

} // namespace

float Environment::scale() const {
    const float roomy = scale_to_fit(is_tall() ? roomy_tall : roomy_wide, size);
    const float largest =
        is_tall() ? std::max(scale_to_fit(least_tall, size), scale_to_fit(least_narrow, size))
                  : scale_to_fit(least_wide, size);
    return std::max(roomy, std::min(least_legible_scale, largest));
}

bool Environment::is_narrow() const {
    return scale_to_fit(least_tall, size) < scale() && is_tall();
}

int Environment::text_size() const {
    return std::clamp(settings.text_size, text_sizes.front(), text_sizes.back());
}

float Environment::text_growth() const {
    return static_cast<float>(text_size()) / 100 * std::max(1.0F, least_legible_scale / scale());
}

} // namespace chimp::ui
