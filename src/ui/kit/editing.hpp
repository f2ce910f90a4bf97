#pragma once

#include "kit/requests.hpp"

#include "chimp/files/open.hpp"

namespace chimp::ui {

/// Names the editor screen for what was opened. A share code must be valid, and starts a new level.
inline ScreenName editing(const files::OpenedSource& opened) {
    if (opened.kind == files::SourceKind::pack) {
        return EditPack{modes::pack_path(opened.path)};
    }
    const bool is_code = opened.kind == files::SourceKind::code;
    return EditLevel{opened.path,
                     is_code ? std::optional(opened.reading.draft.value().puzzle) : std::nullopt};
}

} // namespace chimp::ui
