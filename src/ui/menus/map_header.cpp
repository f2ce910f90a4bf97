#include "menus/map_header.hpp"

#include "kit/parts.hpp"
#include "kit/scenery.hpp"
#include "menus/elided.hpp"

#include <fmt/format.h>

namespace chimp::ui {
namespace {

/// Long names are cut short, so that the count of solved levels still fits in `width` after them.
std::string map_title(const Environment& env, const modes::PackProgress& pack,
                      const modes::PackChapter& chapter, float width) {
    const float shrunk_size = 21 * env.scale();
    const float room = width - 190 * env.scale();
    if (pack.is_journey || chapter.name.empty()) {
        return elided(env, pack.is_journey ? chapter.name : pack.title, shrunk_size, room);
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
        if (pack.is_journey && pack.is_finished(chapter)) {
            earned.push_back(name(scene_of(chapter.scenery)));
        }
    }
    return earned;
}

void add_map_header(Page& page, const modes::PackProgress& pack, std::size_t chapter_index,
                    const Handler& next_hat) {
    const i18n::Translator& tr = page.env.tr;
    std::vector<HeaderButton> buttons;
    if (!pack.is_journey) {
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

} // namespace chimp::ui
