#include "menus/map_parts.hpp"

#include "kit/focus.hpp"
#include "kit/parts.hpp"
#include "kit/scenery.hpp"
#include "menus/badge.hpp"
#include "menus/elided.hpp"

#include <fmt/format.h>

namespace chimp::ui {
namespace {

std::string status_text(const i18n::Translator& tr, const modes::PackLevel& level) {
    const bool is_untried = level.open && !level.result && !level.begun && !level.is_broken();
    if (const std::optional<int> par =
            is_untried ? level.reading.level.value().par : std::nullopt) {
        return tr("Par {} earns a banana", *par);
    }
    return level_badge(tr, level).text;
}

/// Long names are cut short, so that the count of solved levels still fits in `width` after them.
std::string map_title(const Environment& env, const modes::PackProgress& pack,
                      const modes::PackChapter& chapter, float width) {
    const float shrunk_size = 21 * env.scale();
    const float room = width - 190 * env.scale();
    if (pack.is_campaign || chapter.name.empty()) {
        return elided(env, pack.is_campaign ? chapter.name : pack.title, shrunk_size, room);
    }
    const std::string chapter_name = elided(env, chapter.name, shrunk_size, room / 2);
    return env.tr.in_context("pack and chapter", "{}: {}",
                             elided(env, pack.title, shrunk_size, room / 2), chapter_name);
}

/// Shows the count to the left of buttons that are `right` wide. Returns the width that it takes.
float add_banana_count(Page& page, std::size_t bananas, float right) {
    const float scale = page.env.scale();
    const float width = 108 * scale;
    Rect header = header_row(page.env);
    cut_right(header, right);
    Rect plate = cut_right(header, width);
    page.add(Panel{plate, Surface::well, 16 * scale});
    cut_left(plate, 8 * scale);
    page.add(Banana{cut_left(plate, 42 * scale).centre(), 36 * scale});
    page.add(Label{plate.inset(4 * scale), std::to_string(bananas), 27 * scale});
    return width + 8 * scale;
}

} // namespace

std::vector<std::string_view> earned_hats(const modes::PackProgress& pack) {
    std::vector<std::string_view> earned{""};
    for (const modes::PackChapter& chapter : pack.chapters) {
        if (pack.is_campaign && pack.is_finished(chapter)) {
            earned.push_back(name(scene_of(chapter.scene)));
        }
    }
    return earned;
}

void add_map_header(Page& page, const modes::PackProgress& pack, std::size_t chapter_index,
                    const Handler& next_hat) {
    const i18n::Translator& tr = page.env.tr;
    std::vector<HeaderButton> buttons;
    if (!pack.is_campaign) {
        buttons.push_back({{.name = "edit_pack", .text = tr("Edit pack"), .icon = Icon::pencil},
                           opening(EditPack{pack.folder})});
    } else if (earned_hats(pack).size() > 1) {
        buttons.push_back({{.name = "hat", .text = tr("Hat"), .icon = Icon::wand}, next_hat});
    }
    float right = add_header_buttons(page, buttons);
    right += add_banana_count(page, pack.bananas(), right);
    const modes::PackChapter& chapter = pack.chapters.at(chapter_index);
    const std::string title =
        map_title(page.env, pack, chapter, header_row(page.env).width - right);
    add_header(
        page,
        fmt::format("{}   {}/{}", title, pack.solved_in(chapter), chapter.end - chapter.first),
        std::to_string(chapter_index + 1), right);
    add_byline(page, pack.author);
}

StoneKind stone_kind(const modes::PackLevel& level) {
    if (level.is_broken()) {
        return StoneKind::broken;
    }
    if (level.result) {
        return level.has_banana() ? StoneKind::at_par : StoneKind::solved;
    }
    return level.open ? StoneKind::open : StoneKind::locked;
}

void add_preview(Page& page, const Bubble& bubble, const modes::PackLevel& level) {
    const float scale = page.env.scale();
    page.add(bubble);
    Rect inside = bubble.box.inset(12 * scale);
    page.add(
        Label{cut_top(inside, 34 * scale, 6 * scale), level.bookmark.name, 25 * scale, Tone::ink});
    page.add(Label{cut_bottom(inside, 24 * scale, 10 * scale), status_text(page.env.tr, level),
                   17 * scale, Tone::faint_ink});
    if (level.reading.draft && level.open) {
        page.add(
            Thumbnail{.puzzle = level.reading.draft->puzzle, .box = inside, .is_shaped = true});
    } else {
        page.add(Symbol{level.open ? Icon::question : Icon::lock, inside.centre(),
                        0.5F * inside.height, Tone::faint_ink});
    }
}

void add_page_strip(Page& page, Rect box, const modes::PackProgress& pack,
                    const std::vector<MapPage>& pages, std::size_t current,
                    const HandlerOf<std::size_t>& show) {
    if (pages.size() < 2) {
        return;
    }
    const float scale = page.env.scale();
    const float width = 92 * scale;
    const float arrows = 2 * (box.height + 8 * scale);
    const std::size_t count = std::min(
        {pages.size(), std::size_t{8}, static_cast<std::size_t>((box.width - arrows) / width)});
    const std::size_t first =
        std::min(current - std::min(current, count / 2), pages.size() - count);
    const Rect row =
        centred(box.centre(), {width * static_cast<float>(count) + arrows, box.height});
    const Rect room = add_stepper(page, row, {.name = "previous_page", .icon = Icon::left},
                                  {.name = "next_page", .icon = Icon::right},
                                  [show, current, all = pages.size()](Screen& screen, int by) {
                                      show(screen, wrapped_step(current, by, all));
                                  });
    for (std::size_t i = first; i < first + count; ++i) {
        const Rect thumbnail =
            grid_box({room.x + 8 * scale, room.y, room.width - 16 * scale, room.height},
                     static_cast<int>(count), 1, 6 * scale, static_cast<int>(i - first));
        const modes::PackChapter& chapter = pack.chapters[pages[i].chapter];
        page.add(ScenePicture{.box = thumbnail,
                              .scene = scene_of(chapter.scene),
                              .dimmed = !pack.levels[pages[i].first].open,
                              .framed = i == current});
        page.button(
            {.name = fmt::format("page_{}", i + 1), .box = thumbnail, .emphasis = Emphasis::bare},
            with(show, i), chapter.name);
    }
}

void add_chapter_card(Page& page, const modes::PackProgress& pack,
                      const modes::PackChapter& chapter, Seconds began, const Handler& close) {
    const i18n::Translator& tr = page.env.tr;
    const float scale = page.env.scale();
    page.veil();
    add_confetti(page, began);
    const Rect card = menu_area(page.env, {520, 560}, 28);
    page.add(Panel{card, Surface::card, 26 * scale});
    Rect inside = card.inset(24 * scale);
    const auto levels = std::span(pack.levels).subspan(chapter.first, chapter.end - chapter.first);
    const std::string bananas =
        tr("Bananas: {} of {}", std::ranges::count_if(levels, &modes::PackLevel::has_banana),
           levels.size());
    page.add(
        Label{cut_top(inside, 26 * scale), tr("Chapter finished"), 19 * scale, Tone::faint_ink});
    page.add(Label{cut_top(inside, 52 * scale, 8 * scale), chapter.name, 40 * scale, Tone::ink});
    page.button({.name = "next",
                 .box = cut_bottom(inside, 60 * scale, 12 * scale),
                 .text = tr("Onward"),
                 .emphasis = Emphasis::primary},
                close);
    page.add(Label{cut_bottom(inside, 56 * scale, 10 * scale),
                   pack.is_campaign ? tr("A new hat for the chimp!") + '\n' + bananas : bananas,
                   20 * scale, Tone::ink, Align::centre, 2});
    page.add(ScenePicture{inside, scene_of(chapter.scene)});
    add_chimp(page, {.box = fitted(inside.inset(14 * scale), {1, 1}), .mood = Mood::cheering},
              began);
}

} // namespace chimp::ui
