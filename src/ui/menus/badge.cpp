#include "menus/badge.hpp"

#include "kit/layout.hpp"

#include <fmt/format.h>

namespace chimp::ui {

Badge win_badge(const i18n::Translator& tr, const files::Result& win) {
    if (win.hinted) {
        return {Icon::hint, Tone::cream,
                tr.plural("{} move, hinted", "{} moves, hinted", win.moves)};
    }
    if (modes::earns_banana(win)) {
        return {Icon::banana, Tone::accent,
                tr.plural("{} move, at par", "{} moves, at par", win.moves)};
    }
    return {Icon::tick, Tone::good,
            win.par ? tr.plural("{} move, par {}", "{} moves, par {}", win.moves, *win.par)
                    : tr.plural("{} move", "{} moves", win.moves)};
}

Badge level_badge(const i18n::Translator& tr, const modes::PackLevel& level) {
    if (level.is_broken()) {
        return {Icon::cross, Tone::bad,
                tr.plural("{} error", "{} errors", level.reading.errors.size())};
    }
    if (level.result) {
        return win_badge(tr, *level.result);
    }
    if (!level.open) {
        return {Icon::lock, Tone::dim, tr("Locked")};
    }
    return {Icon::play, Tone::cream, level.begun ? tr("In progress") : tr("Unsolved")};
}

std::string level_button_name(std::size_t index) {
    return fmt::format("level_{}", index + 1);
}

std::optional<std::size_t> level_for_button(const std::string& name, std::size_t first,
                                            std::size_t end) {
    for (std::size_t index = first; index < end; ++index) {
        if (name == level_button_name(index)) {
            return index;
        }
    }
    return std::nullopt;
}

std::string how_to_unlock(const i18n::Translator& tr, const modes::PackProgress& pack,
                          std::size_t index) {
    if (const int wanted = pack.levels[index].bananas_wanted; wanted > 0) {
        return tr.plural("{} banana from this chapter opens it.",
                         "{} bananas from this chapter open it.", wanted);
    }
    if (pack.finale().contains(index) && !pack.levels[pack.finale().first - 1].result) {
        return tr("It opens when level {} is solved.", pack.finale().first);
    }
    return tr("Every level you solve opens another.");
}

void play_level(Screen& screen, const modes::PackProgress& pack, std::size_t index) {
    if (!pack.levels[index].open) {
        screen.cues().notices.remark(how_to_unlock(screen.tr, pack, index));
        return;
    }
    screen.requests().open(pack.open_afresh(index));
}

void add_badge(Page& page, Rect box, const Badge& badge, float size, int lines) {
    if (badge.icon != Icon::none) {
        const float width = size * 1.2F;
        page.add(Symbol{badge.icon, cut_left(box, width, size * 0.3F).centre(), width, badge.tone});
    }
    page.add(Label{box, badge.text, size, badge.tone, Align::left, lines});
}

i18n::Message label(deal::Difficulty difficulty) {
    using i18n::message_in;
    constexpr std::array labels{
        message_in("difficulty", "Easy"), message_in("difficulty", "Medium"),
        message_in("difficulty", "Hard"), message_in("difficulty", "Expert")};
    static_assert(labels.size() == deal::difficulties.size());
    return labels.at(static_cast<std::size_t>(difficulty));
}

} // namespace chimp::ui
