#pragma once

#include "parts.hpp"

// What the menus and the editor are built from. Sizes are given at a scale of 1.

namespace chimp::screens {

/// The window within its margins and below `top`, cut down to `most` and centred.
Rect menu_area(const Context& context, Size most, float top = header_height);

/// Each of these takes a strip off one side of the area, and then a gap.
Rect cut_top(Rect& area, float height, float gap = 0);
Rect cut_bottom(Rect& area, float height, float gap = 0);
Rect cut_left(Rect& area, float width, float gap = 0);
Rect cut_right(Rect& area, float width, float gap = 0);

/// The biggest box of this shape in the middle of the area.
Rect fitted(Rect area, Size shape);

/// An icon at the left of the box, as high as the lettering, and the text after it.
void add_badge(Page& page, Rect box, Icon icon, Tone tone, const std::string& text, float size);

/// How a win is shown wherever boards are listed.
struct Award {
    Icon icon = Icon::none;
    Tone tone = Tone::dim;
    std::string text;
};

Award award_for(const files::Result& result);

/// A long list, shown a page at a time.
class Pager {
public:
    explicit Pager(std::size_t per_page) : per_page_(per_page) {}

    void set_count(std::size_t count);
    std::size_t first() const { return page_ * per_page_; }
    std::size_t end() const { return std::min(count_, first() + per_page_); }
    void show(std::size_t item) { page_ = item / per_page_; }

    /// False if there is no such page.
    bool turn(int pages_on);

    /// Takes Page Up and Page Down.
    bool key(const KeyPress& press);

    /// Adds nothing if there is only one page.
    void lay_out(Page& page, Point centre, float scale);

private:
    std::size_t pages() const {
        return std::max<std::size_t>(1, (count_ + per_page_ - 1) / per_page_);
    }

    std::size_t per_page_;
    std::size_t count_ = 0;
    std::size_t page_ = 0;
};

} // namespace chimp::screens
