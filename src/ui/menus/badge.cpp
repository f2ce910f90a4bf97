#include "menus/badge.hpp"

#include "kit/layout.hpp"

#include "chimp/files/text.hpp"

#include <fmt/format.h>

namespace chimp::ui {

Badge badge_for(const files::Result& win) {
    const std::string moves = files::counted(static_cast<std::size_t>(win.moves), "move");
    if (win.hinted) {
        return {Icon::hint, Tone::cream, fmt::format("{}, hinted", moves)};
    }
    if (modes::earns_banana(win)) {
        return {Icon::banana, Tone::accent, fmt::format("{}, at par", moves)};
    }
    return {Icon::tick, Tone::good, win.par ? fmt::format("{}, par {}", moves, *win.par) : moves};
}

Badge badge_of(const modes::PackLevel& level) {
    if (level.is_broken()) {
        return {Icon::cross, Tone::bad, files::counted(level.reading.errors.size(), "error")};
    }
    if (level.result) {
        return badge_for(*level.result);
    }
    if (!level.open) {
        return {Icon::lock, Tone::dim, "Locked"};
    }
    return {Icon::play, Tone::cream, level.begun ? "In progress" : "Unsolved"};
}

std::string level_button(std::size_t index) {
    return fmt::format("level_{}", index + 1);
}

std::optional<std::size_t> level_of_button(const std::string& name, std::size_t first,
                                           std::size_t end) {
    for (std::size_t index = first; index < end; ++index) {
        if (name == level_button(index)) {
            return index;
        }
    }
    return std::nullopt;
}

void play_level(Screen& screen, const modes::PackProgress& pack, std::size_t index) {
    if (!pack.levels[index].open) {
        screen.cues().notices.remark("Every level you solve opens another.");
        return;
    }
    screen.requests().open(pack.open_afresh(index));
}

void add_badge(Page& page, Rect box, const Badge& badge, float size) {
    if (badge.icon != Icon::none) {
        const float width = size * 1.2F;
        page.add(Symbol{badge.icon, cut_left(box, width, size * 0.3F).centre(), width, badge.tone});
    }
    page.add(Label{box, badge.text, size, badge.tone, Align::left});
}

} // namespace chimp::ui
