#include "kit/environment.hpp"

#include "chimp/files/path.hpp"
#include "chimp/files/text.hpp"

#include <algorithm>

namespace chimp::ui {
namespace {

/// The scale falls below this only in a window that could not otherwise hold its screens.
constexpr float least_legible_scale = 0.68F;

/// At this scale a button of `button_side` is just over 44 pixels, which suits a fingertip.
constexpr float compact_scale = 0.85F;
constexpr float least_roomy_side = 480;

// These are the sizes that screens are designed for, and the least that they must fit into.
constexpr Size roomy_wide{1100, 800};
constexpr Size roomy_tall{640, 1040};
constexpr Size least_wide{940, 705};
constexpr Size least_tall{roomy_tall.width, 855};
constexpr Size least_narrow{423, 752};
constexpr Size least_low{784, 389};

float scale_to_fit(Size design, Size window) {
    return std::min(window.width / design.width, window.height / design.height);
}

} // namespace

bool Environment::is_compact() const {
    return std::min(size.width, size.height) < least_roomy_side;
}

float Environment::scale() const {
    if (is_compact()) {
        return std::min(compact_scale, scale_to_fit(is_tall() ? least_narrow : least_low, size));
    }
    const float roomy = scale_to_fit(is_tall() ? roomy_tall : roomy_wide, size);
    const float largest = scale_to_fit(is_tall() ? least_tall : least_wide, size);
    return std::max(roomy, std::min(least_legible_scale, largest));
}

int Environment::text_size() const {
    return std::clamp(settings.text_size, text_sizes.front(), text_sizes.back());
}

float Environment::text_growth() const {
    return static_cast<float>(text_size()) / 100 * std::max(1.0F, least_legible_scale / scale());
}

std::string Environment::shown_path(const std::filesystem::path& path) const {
    return files::printable(platform.is_browser() ? files::name_of(path) : files::to_text(path));
}

} // namespace chimp::ui
