#include "fade.hpp"

#include "blend.hpp"

namespace chimp::draw {
namespace {

Image copy_of(Target target) {
    Image copy(target.width, target.height);
    for (int y = 0; y < target.height; ++y) {
        std::copy_n(row_of(target, y), target.width, row_of(copy.target(), y));
    }
    return copy;
}

} // namespace

Target CrossFade::prepare(float progress, Target target, bool is_intact) {
    const bool begins = saturate(progress) < progress_;
    progress_ = saturate(progress);
    if (!is_intact) {
        old_screen_ = {};
        new_screen_ = {};
    } else if (begins) {
        old_screen_ = copy_of(target);
        if (new_screen_.pixels.empty()) {
            new_screen_ = old_screen_;
        }
    }
    return new_screen_.pixels.empty() ? target : new_screen_.target();
}

void CrossFade::blend_into(Target target) {
    const Pixel weight = weight_of(progress_);
    for (int y = 0; y < target.height; ++y) {
        const Pixel* const from = row_of(old_screen_.target(), y);
        std::transform(from, from + target.width, row_of(new_screen_.target(), y),
                       row_of(target, y),
                       [weight](Pixel under, Pixel over) { return blended(under, over, weight); });
    }
    if (progress_ == 1) {
        *this = {};
    }
}

} // namespace chimp::draw
