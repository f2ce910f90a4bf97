#pragma once

#include "kit/focus.hpp"
#include "kit/parts.hpp"

#include <fmt/format.h>

namespace chimp::ui {

/// How the items of one page are arranged.
struct PageGrid {
    int columns = 1;
    int rows = 1;

    std::size_t places() const { return static_cast<std::size_t>(columns) * rows; }
};

/// Returns how many rows of this height fit in the window beside `taken`, which is also unscaled.
int rows_that_fit(const Environment& env, float row_height, float taken);

/// A screen that shows a long list a page at a time. If the window changes, so may the grid, and
/// the item that the page was turned to stays in view.
class PagedScreen : public Screen {
public:
    using GridFor = PageGrid (*)(const Environment&);

    PagedScreen(Host host, GridFor grid_for) : Screen(host), grid_for_(grid_for) {}

    /// Returns false if there is no page in that direction.
    bool turn_page(int by) override;

protected:
    void set_count(std::size_t count);
    void turn_to(std::size_t item) { item_in_view_ = item; }

    PageGrid grid() const { return grid_for_(env()); }
    std::size_t first() const { return item_in_view_ - item_in_view_ % grid().places(); }
    std::size_t end() const { return std::min(count_, first() + grid().places()); }
    int pages() const;

    /// Returns the box of an item that is on this page.
    Rect item_box(Rect area, float gap, std::size_t item) const;

    float page_buttons_width() const;
    void add_page_buttons(Page& page, Point centre) const;

    /// Takes the buttons' room, and a gap of the `usual` size, off the bottom of the area. A low
    /// window has them at its right instead.
    void cut_page_buttons(Page& page, Rect& area, float usual_gap) const;

private:
    int page_index() const { return static_cast<int>(item_in_view_ / grid().places()); }
    void show_page(int index) { turn_to(static_cast<std::size_t>(index) * grid().places()); }

    /// The buttons wrap round, so that neither is ever disabled while it has the focus.
    void turn_page_wrapping(int by) { show_page(wrapped_step(page_index(), by, pages())); }

    void add_page_column(Page& page, Rect column) const;
    Label page_number(Rect box) const;

    GridFor grid_for_;
    std::size_t count_ = 0;
    std::size_t item_in_view_ = 0;
};

} // namespace chimp::ui
