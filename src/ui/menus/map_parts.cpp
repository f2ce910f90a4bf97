#include "menus/map_parts.hpp"

#include "kit/focus.hpp"
#include "kit/parts.hpp"
#include "kit/scenery.hpp"
#include "menus/badge.hpp"
#include "menus/elided.hpp"

#include <fmt/format.h>

namespace chimp::ui {
namespace {

std::string status_text(const i18n::Translator& tr, const modes::PackProgress& pack,
                        std::size_t index) {
    const modes::PackLevel& level = pack.levels[index];
    if (!level.open && !pack.main_trail().contains(index)) {
        return how_to_unlock(tr, pack, index);
    }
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
    const float shrunk_size = (env.is_narrow() ? 15.0F : 21.0F) * env.scale();
    const float room = width - (env.is_narrow() ? 110.0F : 190.0F) * env.scale();
    if (pack.is_campaign || env.is_narrow() || chapter.name.empty()) {
        return elided(env, chapter.name.empty() ? pack.title : chapter.name, shrunk_size, room);
    }
    const std::string chapter_name = elided(env, chapter.name, shrunk_size, room / 2);
    return env.tr.in_context("pack and chapter", "{}: {}",
                             elided(env, pack.title, shrunk_size, room / 2), chapter_name);
}

void add_banana_plate(Page& page, Rect plate, std::size_t bananas) {
    const float side = plate.height;
    page.add(Panel{plate, Surface::well, 0.31F * side});
    cut_left(plate, 0.15F * side);
    page.add(Banana{cut_left(plate, 0.8F * side).centre(), 0.7F * side});
    page.add(Label{plate.inset(0.08F * side), std::to_string(bananas), 0.52F * side});
}

/// Shows the count to the left of buttons that are `right` wide, or under them if the header is
/// short. Returns the width that it takes from the header.
float add_banana_count(Page& page, std::size_t bananas, float right) {
    const float scale = page.env.scale();
    Rect header = header_row(page);
    if (header.width < 600 * scale && !page.env.is_low()) {
        Rect below{header.x, header.bottom() + 3 * scale, header.width, 31 * scale};
        add_banana_plate(page, cut_right(below, 62 * scale), bananas);
        return 0;
    }
    const float width = 108 * scale;
    cut_right(header, right);
    add_banana_plate(page, cut_right(header, width), bananas);
    return width + 8 * scale;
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

/// Once it is earned, the keepsake has a tick like a solved stone's.
void add_keepsake(Page& page, Rect box, const modes::PackProgress& pack,
                  const modes::PackChapter& chapter) {
    const bool is_earned = pack.is_finished(chapter.side);
    page.add(Trophy{box.centre(), box.width / 2, scene_of(chapter.scene), TrophyKind::keepsake,
                    is_earned});
    if (is_earned) {
        const Rect badge = centred(box.centre() + Point{0.36F, 0.36F} * box.width,
                                   {0.36F * box.width, 0.36F * box.width});
        page.add(Panel{badge, Surface::selection, badge.width / 2});
        page.add(Symbol{Icon::tick, badge.centre(), 0.6F * badge.width, Tone::ink});
    }
}

} // namespace

std::vector<std::string_view> earned_hats(const modes::PackProgress& pack) {
    std::vector<std::string_view> earned{""};
    for (const modes::PackChapter& chapter : pack.chapters) {
        if (pack.is_campaign && pack.is_finished(chapter.main)) {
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
    right += add_banana_count(page, pack.bananas_in(pack.all()), right);
    const modes::PackChapter& chapter = pack.chapters.at(chapter_index);
    const std::string title = map_title(page.env, pack, chapter, header_row(page).width - right);
    add_header(page,
               {fmt::format("{}   {}/{}", title, pack.solved_in(chapter.main), chapter.main.size()),
                std::to_string(chapter_index + 1), pack.author},
               right);
}

void add_trails(Page& page, const modes::PackProgress& pack, const MapPage& map_page,
                const MapLayout& layout, const std::optional<Preview>& preview,
                const HandlerOf<std::size_t>& choose) {
    for (const std::vector<Trail>& legs : {layout.side.legs, layout.legs}) {
        for (const Trail& leg : legs) {
            page.add(leg);
        }
    }
    if (!map_page.side.empty()) {
        add_keepsake(page, layout.keepsake_box(), pack, pack.chapters[map_page.chapter]);
    }
    for (const std::size_t index : map_page.levels()) {
        const modes::PackLevel& level = pack.levels[index];
        const StonePlace place = stone_place(layout, map_page, index);
        Stone stone{.centre = place.centre(),
                    .radius = place.trail->stone_radius,
                    .kind = stone_kind(level),
                    .lit = preview && preview->level == index};
        Rect box = place.box();
        // A price tag hangs a little below its stone.
        box.height *= level.open || level.bananas_wanted == 0 ? 1 : 1.12F;
        // Text that the preview would cut in half is left out.
        if (!preview || stone.lit || !boxes_meet(box, preview->bubble.box)) {
            stone.number = level.place.number;
            stone.price = level.open ? 0 : level.bananas_wanted;
        }
        page.add(stone);
        if (const float size = place.trail->button_size; size > 0) {
            box = centred(place.centre(), {size, size});
        }
        page.button({.name = level_button_name(index), .box = box, .emphasis = Emphasis::unseen},
                    with(choose, index));
    }
}

void add_preview(Page& page, const modes::PackProgress& pack, const Preview& preview) {
    const auto& [index, bubble] = preview;
    const modes::PackLevel& level = pack.levels[index];
    const float scale = page.env.scale();
    page.add(bubble);
    const bool is_compact = page.env.is_compact();
    Rect inside = bubble.box.inset(spacing(page.env, 12));
    page.add(Label{
        cut_top(inside, text_room(page.env, is_compact ? 24 : 34, inside.height / 6), 6 * scale),
        level.name_in(page.env.tr.language()), (is_compact ? 19.0F : 25.0F) * scale, Tone::ink});
    const int lines = level.open && !is_compact ? 1 : 2;
    const float line = text_room(page.env, is_compact ? 18 : 24, inside.height / 6);
    page.add(Label{
        cut_bottom(inside, static_cast<float>(lines) * line, (is_compact ? 4.0F : 10.0F) * scale),
        status_text(page.env.tr, pack, index), 17 * scale, Tone::faint_ink, Align::centre, lines});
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
    const float width = (page.env.is_compact() ? 70.0F : 92.0F) * scale;
    const float arrows = 2 * (box.height + 8 * scale);
    const std::size_t count = std::min(
        {pages.size(), scene_names.size(), static_cast<std::size_t>((box.width - arrows) / width)});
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
                              .dimmed = !pack.levels[pages[i].main.first].open,
                              .framed = i == current});
        page.button(
            {.name = fmt::format("page_{}", i + 1), .box = thumbnail, .emphasis = Emphasis::bare},
            with(show, i), chapter.name);
    }
}

} // namespace chimp::ui
