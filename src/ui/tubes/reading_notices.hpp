#pragma once

#include "kit/notices.hpp"

#include "chimp/files/sort_fault.hpp"

#include <algorithm>
#include <fmt/format.h>
#include <fmt/ranges.h>

namespace chimp::ui {

inline std::string refusal_of(const i18n::Translator& tr, const sort::TextFault& fault) {
    return tr("That is not a Ball Sort board: {}.", files::describe(fault, tr));
}

/// Tells the player of anything that the reader ignored or added.
inline void tell_warnings(const i18n::Translator& tr, Notices& notices,
                          const sort::ParsedBoard& reading) {
    std::vector<std::string> words(reading.warnings.size());
    std::ranges::transform(reading.warnings, words.begin(),
                           [&](sort::TextWarning warning) { return files::describe(warning, tr); });
    if (!words.empty()) {
        notices.remark(tr("Check the board: {}.", fmt::to_string(fmt::join(words, "; "))));
    }
}

} // namespace chimp::ui
