#pragma once

#include "kit/page.hpp"

#include "chimp/deal/difficulty.hpp"
#include "chimp/modes/pack_progress.hpp"
#include "kit/screen.hpp"

// How boards are described wherever they are listed.

namespace chimp::ui {

struct Badge {
    Icon icon = Icon::none;
    Tone tone = Tone::dim;
    std::string text;
};

Badge badge_for(const files::Result& win);
Badge badge_of(const modes::PackLevel& level);

/// The name of the button that opens a level of a pack.
std::string level_button(std::size_t index);

/// The level, from `first` up to but not including `end`, whose button has this name.
std::optional<std::size_t> level_of_button(const std::string& name, std::size_t first,
                                           std::size_t end);

/// Opens the level as its file is now, or says why it is locked.
void play_level(Screen& screen, const modes::PackProgress& pack, std::size_t index);

/// The icon at the left of the box, as high as the lettering, and the text after it.
void add_badge(Page& page, Rect box, const Badge& badge, float size);

constexpr const char* caption(deal::Difficulty difficulty) {
    return std::array{"Easy", "Medium", "Hard", "Expert"}.at(static_cast<std::size_t>(difficulty));
}

} // namespace chimp::ui
