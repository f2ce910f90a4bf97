#include "kit/paged_screen.hpp"

namespace chimp::ui {

int rows_that_fit(const Environment& env, float row_height, float taken) {
    return std::max(1, static_cast<int>((env.size.height / env.scale() - taken) / row_height));
}

bool PagedScreen::turn_page(int by) {
    const int wanted = page_index() + by;
    const bool exists = wanted >= 0 && wanted < pages();
    if (exists) {
        show_page(wanted);
    }
    return exists;
}

void PagedScreen::set_count(std::size_t count) {
    count_ = count;
    item_in_view_ = std::min(item_in_view_, std::max<std::size_t>(count, 1) - 1);
}

int PagedScreen::pages() const {
    const std::size_t places = grid().places();
    return std::max(1, static_cast<int>((count_ + places - 1) / places));
}

Rect PagedScreen::item_box(Rect area, float gap, std::size_t item) const {
    return grid_box(area, grid().columns, grid().rows, gap, static_cast<int>(item - first()));
}

float PagedScreen::page_buttons_width() const {
    return (env().is_narrow() ? 176.0F : 200.0F) * env().scale();
}

void PagedScreen::add_page_buttons(Page& page, Point centre) const {
    if (pages() > 1) {
        const Rect row = centred(centre, {page_buttons_width(), button_side * env().scale()});
        page.add(page_number(add_stepper(page, row, {.name = "previous_page", .icon = Icon::left},
                                         {.name = "next_page", .icon = Icon::right},
                                         calling(&PagedScreen::turn_page_wrapping))));
    }
}

void PagedScreen::cut_page_buttons(Page& page, Rect& area, float usual_gap) const {
    const float side = button_side * env().scale();
    const float gap = spacing(env(), usual_gap);
    if (!env().is_low()) {
        add_page_buttons(page, cut_bottom(area, side, gap).centre());
    } else if (pages() > 1) {
        add_page_column(page, centred(cut_right(area, side, gap).centre(), {side, 3 * side}));
    }
}

void PagedScreen::add_page_column(Page& page, Rect column) const {
    page.button({"previous_page", cut_top(column, column.width), "", Icon::up},
                calling(&PagedScreen::turn_page_wrapping, -1));
    page.button({"next_page", cut_bottom(column, column.width), "", Icon::down},
                calling(&PagedScreen::turn_page_wrapping, 1));
    page.add(page_number(column));
}

Label PagedScreen::page_number(Rect box) const {
    return {box, fmt::format("{} / {}", page_index() + 1, pages()), 20 * env().scale()};
}

} // namespace chimp::ui
