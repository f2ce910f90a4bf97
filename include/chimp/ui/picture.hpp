#pragma once

#include "chimp/files/pack.hpp"
#include "chimp/i18n/translator.hpp"
#include "chimp/ui/view.hpp"

// These functions lay out the images that --picture saves.

namespace chimp::ui {

/// An image that is laid out a band at a time, as a pack's sheet is too big to hold.
struct Picture {
    Size size;
    /// Returns at least the items that reach between these two heights, from back to front.
    std::function<std::vector<Item>(float top, float bottom)> items_between;
};

Picture picture_of(const i18n::Translator& tr, const files::Level& level);

/// Puts every board of the pack on one sheet, with a question mark for one that cannot be read.
Picture picture_of(const i18n::Translator& tr, files::Pack pack);

} // namespace chimp::ui
