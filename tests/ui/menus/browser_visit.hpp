#pragma once

#include "packs.hpp"

namespace chimp::test {

inline const std::string page_address = "https://example.org/chimp/";

/// Runs the game as a hosted page does.
struct BrowserVisit : Visit {
    BrowserVisit() { platform = {.web_address = page_address, .downloads = folder / "Downloads"}; }

    void edit_gift() { start(put_pack(*this, "gift.json", "", {21, 22}), true); }

    template <class Kind>
    std::optional<Kind> take_effect() {
        for (const ui::Effect& effect : game().take_effects()) {
            if (const auto* const found = std::get_if<Kind>(&effect)) {
                return *found;
            }
        }
        return std::nullopt;
    }
};

} // namespace chimp::test
