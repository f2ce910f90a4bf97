#include "kit/header.hpp"

#include "kit/layout.hpp"
#include "kit/screen.hpp"

#include <utility>

namespace chimp::ui {
namespace {

Rect back_button_box(const Environment& env) {
    const float scale = env.scale();
    const float margin = side_margin(env);
    return {margin, env.is_compact() ? margin : 28 * scale, button_side * scale,
            button_side * scale};
}

/// A low window's header is narrow too, if it has a board beside it.
bool is_narrow_header(const Page& page) {
    return page.env.is_narrow() || page.header_width < page.env.size.width;
}

struct HeadingLayout {
    Rect title;
    float title_size = 0;
    int title_lines = 1;
    Rect byline;
};

HeadingLayout roomy_heading(const Page& page, Rect row) {
    const float scale = page.env.scale();
    const bool is_calmed = page.view.is_calmed;
    return {row,
            (is_calmed ? 36.0F : 30.0F) * scale,
            page.env.is_tall() ? 2 : 1,
            {row.x, (is_calmed ? 74.0F : 84.0F) * scale, page.env.size.width - 2 * row.x,
             (is_calmed ? 24.0F : 26.0F) * scale}};
}

/// A title that the buttons crowd out goes under them. The byline is beside a title that has a
/// long line to itself, and otherwise under it.
HeadingLayout compact_heading(const Page& page, Rect row, const Heading& heading) {
    const float scale = page.env.scale();
    const float least_width = (heading.lead.empty() ? 160.0F : 215.0F) * scale;
    const bool is_crowded_out = is_narrow_header(page) && row.width < least_width;
    if (is_narrow_header(page) && !is_crowded_out) {
        return {row, 26 * scale, 2, header_line(page.env, page.header_width)};
    }
    Rect line = is_crowded_out ? header_line(page.env, page.header_width) : row;
    const Rect byline =
        heading.author.empty() ? Rect{} : cut_right(line, 0.35F * line.width, 6 * scale);
    return {line, (is_crowded_out ? 21.0F : 28.0F) * scale, 1,
            centred(byline.centre(), {byline.width, 30 * scale})};
}

} // namespace

void add_back_button(Page& page, Handler press) {
    page.button({.name = "back", .box = back_button_box(page.env), .icon = Icon::left},
                std::move(press));
}

void add_header(Page& page, const std::string& title, float right) {
    add_header(page, Heading{.title = title}, right);
}

void add_header(Page& page, const Heading& heading, float right) {
    add_back_button(page, close_screen);
    add_heading(page, heading, right);
}

void add_heading(Page& page, const Heading& heading, float right) {
    const bool is_calmed = page.view.is_calmed;
    Rect row = header_row(page);
    cut_right(row, right);
    const HeadingLayout layout =
        page.env.is_compact() ? compact_heading(page, row, heading) : roomy_heading(page, row);
    page.add(Label{.box = layout.title,
                   .text = heading.title,
                   .size = layout.title_size,
                   .align = Align::left,
                   .lines = layout.title_lines,
                   .lead = heading.lead,
                   .on_plate = !is_calmed && !heading.title.empty()});
    if (!heading.author.empty()) {
        page.add(Label{.box = layout.byline,
                       .text = page.env.tr("by {}", heading.author),
                       .size = (is_calmed ? 18.0F : 16.0F) * page.env.scale(),
                       .tone = is_calmed ? Tone::dim : Tone::cream,
                       .align = Align::left,
                       .on_plate = !is_calmed});
    }
}

Rect header_row(const Environment& env, float header_width) {
    const Rect back = back_button_box(env);
    const float left = back.right() + spacing(env, 22);
    return {left, back.y, header_width - left - back.x, back.height};
}

Rect header_row(const Page& page) {
    return header_row(page.env, page.header_width);
}

Rect header_line(const Environment& env, float header_width) {
    const Rect back = back_button_box(env);
    return {back.x, back.bottom() + 4 * env.scale(), header_width - 2 * back.x, 30 * env.scale()};
}

float add_header_buttons(Page& page, const std::vector<HeaderButton>& buttons) {
    const float scale = page.env.scale();
    const float gap = (page.env.is_compact() ? 5.0F : 8.0F) * scale;
    const float least_title_width = 150 * scale;
    Rect row = header_row(page);
    const auto width_of = [&](const Button& button) {
        const float text = page.env.text_width(button.text, 21 * scale);
        return row.height + (button.text.empty() ? 0 : 18 * scale + text);
    };
    float wanted = 0;
    for (const HeaderButton& one : buttons) {
        wanted += width_of(one.button) + gap;
    }
    const bool shows_only_icons =
        page.env.is_tall() || is_narrow_header(page) || least_title_width + wanted > row.width;
    // Larger text widens the buttons only while the title keeps a good part of the row.
    const float widened = text_room(page.env, wanted / scale, 0.6F * row.width);
    for (auto [button, press, tip] : buttons) {
        if (shows_only_icons && !button.text.empty()) {
            tip = std::exchange(button.text, "");
        }
        const float growth = button.text.empty() ? 1 : widened / wanted;
        button.box = cut_right(row, growth * width_of(button), gap);
        page.button(std::move(button), std::move(press), tip);
    }
    return header_row(page).width - row.width;
}

} // namespace chimp::ui
