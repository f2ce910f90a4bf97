#pragma once

#include "chimp/files/pack.hpp"
#include "chimp/i18n/translator.hpp"
#include "chimp/ui/view.hpp"

// These functions lay out the images that --picture saves. Each view chooses its own size.

namespace chimp::ui {

View picture_of(const i18n::Translator& tr, const files::Level& level);

/// Puts every board of the pack on one sheet, with a question mark for one that cannot be read.
View picture_of(const i18n::Translator& tr, const files::Pack& pack);

} // namespace chimp::ui
