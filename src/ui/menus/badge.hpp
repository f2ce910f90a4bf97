#pragma once

#include "kit/page.hpp"

#include "chimp/deal/difficulty.hpp"
#include "chimp/modes/pack_progress.hpp"
#include "kit/screen.hpp"

namespace chimp::ui {

/// An icon and a few words that sum up a level or a win wherever it is listed.
struct Badge {
    Icon icon = Icon::none;
    Tone tone = Tone::dim;
    std::string text;
};

Badge win_badge(const i18n::Translator& tr, const files::Result& win);
Badge level_badge(const i18n::Translator& tr, const modes::PackLevel& level);

std::string level_button_name(std::size_t index);

/// Returns the index of the level in [first, end) whose button has this name, if there is one.
std::optional<std::size_t> level_for_button(const std::string& name, std::size_t first,
                                            std::size_t end);

std::string how_to_unlock(const i18n::Translator& tr, const modes::PackProgress& pack,
                          std::size_t index);

/// Opens the level, rereading its file if it has one. For a locked level it says how to unlock it.
void play_level(Screen& screen, const modes::PackProgress& pack, std::size_t index);

/// Puts the icon at the left of the box and the text after it. `size` is the font size.
void add_badge(Page& page, Rect box, const Badge& badge, float size, int lines = 1);

i18n::Message label(deal::Difficulty difficulty);

} // namespace chimp::ui
