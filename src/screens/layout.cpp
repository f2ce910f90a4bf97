#include "layout.hpp"

#include "chimp/files/text.hpp"

namespace chimp::screens {

Rect menu_area(const Context& context, Size most, float top) {
    const float scale = context.scale();
    const float margin = 28 * scale;
    const Rect room{margin, top * scale, context.size.width - 2 * margin,
                    context.size.height - top * scale - margin};
    return centred(room.centre(), {std::min(room.width, most.width * scale),
                                   std::min(room.height, most.height * scale)});
}

Rect cut_top(Rect& area, float height, float gap) {
    const Rect strip{area.x, area.y, area.width, height};
    area.y += height + gap;
    area.height -= height + gap;
    return strip;
}

Rect cut_bottom(Rect& area, float height, float gap) {
    const Rect strip{area.x, area.bottom() - height, area.width, height};
    area.height -= height + gap;
    return strip;
}

Rect cut_left(Rect& area, float width, float gap) {
    const Rect strip{area.x, area.y, width, area.height};
    area.x += width + gap;
    area.width -= width + gap;
    return strip;
}

Rect cut_right(Rect& area, float width, float gap) {
    const Rect strip{area.right() - width, area.y, width, area.height};
    area.width -= width + gap;
    return strip;
}

Rect fitted(Rect area, Size shape) {
    const float factor = std::min(area.width / shape.width, area.height / shape.height);
    return centred(area.centre(), {shape.width * factor, shape.height * factor});
}

void add_badge(Page& page, Rect box, Icon icon, Tone tone, const std::string& text, float size) {
    if (icon != Icon::none) {
        const float width = size * 1.2F;
        page.add(Symbol{icon, cut_left(box, width, size * 0.3F).centre(), width, tone});
    }
    page.add(Label{box, text, size, tone, Align::left});
}

Award award_for(const files::Result& result) {
    const std::string moves = files::counted(static_cast<std::size_t>(result.moves), "move");
    if (result.hinted) {
        return {Icon::hint, Tone::cream, moves + ", hinted"};
    }
    if (is_at_par(result)) {
        return {Icon::star, Tone::accent, moves + ", at par"};
    }
    return {Icon::tick, Tone::good,
            result.par ? moves + ", par " + std::to_string(*result.par) : moves};
}

void Pager::set_count(std::size_t count) {
    count_ = count;
    page_ = std::min(page_, pages() - 1);
}

bool Pager::turn(int pages_on) {
    const auto wanted = static_cast<std::ptrdiff_t>(page_) + pages_on;
    if (wanted < 0 || wanted >= static_cast<std::ptrdiff_t>(pages())) {
        return false;
    }
    page_ = static_cast<std::size_t>(wanted);
    return true;
}

bool Pager::key(const KeyPress& press) {
    return (press.key == "PageUp" && turn(-1)) || (press.key == "PageDown" && turn(1));
}

void Pager::lay_out(Page& page, Point centre, float scale) {
    if (pages() == 1) {
        return;
    }
    const float side = 52 * scale;
    Rect row = centred(centre, {200 * scale, side});
    // Both go round, so that neither is ever disabled under the focus.
    page.button({.name = "previous_page", .box = cut_left(row, side), .icon = Icon::left},
                [this] { page_ = (page_ + pages() - 1) % pages(); });
    page.button({.name = "next_page", .box = cut_right(row, side), .icon = Icon::right},
                [this] { page_ = (page_ + 1) % pages(); });
    page.add(Label{row, std::to_string(page_ + 1) + " / " + std::to_string(pages()), 20 * scale});
}

} // namespace chimp::screens
