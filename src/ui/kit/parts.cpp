#include "kit/parts.hpp"

#include "kit/easing.hpp"

#include "chimp/deal/random.hpp"

#include <utility>

namespace chimp::ui {
namespace {

Rect back_button_box(const Environment& env) {
    const float scale = env.scale();
    return {side_margin(env), 28 * scale, 52 * scale, 52 * scale};
}

} // namespace

void add_back_button(Page& page, Handler press) {
    page.button({.name = "back", .box = back_button_box(page.env), .icon = Icon::left},
                std::move(press));
}

void add_header(Page& page, const std::string& title, const std::string& lead, float right) {
    add_back_button(page, close_screen);
    add_title(page, title, lead, right);
}

void add_title(Page& page, const std::string& title, const std::string& lead, float right) {
    const float scale = page.env.scale();
    Rect row = header_row(page.env);
    cut_right(row, right);
    page.add(Label{.box = row,
                   .text = title,
                   .size = (page.view.is_calmed ? 36.0F : 30.0F) * scale,
                   .align = Align::left,
                   .lines = page.env.is_tall() ? 2 : 1,
                   .lead = lead,
                   .on_plate = !page.view.is_calmed && !title.empty()});
}

void add_byline(Page& page, const std::string& author) {
    const float scale = page.env.scale();
    const float x = header_row(page.env).x;
    if (!author.empty() && !page.view.is_calmed) {
        page.add(Label{.box = {x, 84 * scale, page.env.size.width - 2 * x, 26 * scale},
                       .text = page.env.tr("by {}", author),
                       .size = 16 * scale,
                       .align = Align::left,
                       .on_plate = true});
    } else if (!author.empty()) {
        page.add(Label{{x, 74 * scale, page.env.size.width - 2 * x, 24 * scale},
                       page.env.tr("by {}", author),
                       18 * scale,
                       Tone::dim,
                       Align::left});
    }
}

Rect header_row(const Environment& env) {
    const Rect back = back_button_box(env);
    const float left = back.right() + (env.is_narrow() ? 10.0F : 22.0F) * env.scale();
    return {left, back.y, env.size.width - left - back.x, back.height};
}

float add_header_buttons(Page& page, const std::vector<HeaderButton>& buttons) {
    const float scale = page.env.scale();
    const float gap = 8 * scale;
    const float least_title_width = 150 * scale;
    Rect row = header_row(page.env);
    const auto width_of = [&](const Button& button) {
        const float text = page.env.text_width(button.text, 21 * scale);
        return row.height + (button.text.empty() ? 0 : 18 * scale + text);
    };
    float wanted = 0;
    for (const HeaderButton& one : buttons) {
        wanted += width_of(one.button) + gap;
    }
    const bool shows_only_icons = page.env.is_tall() || least_title_width + wanted > row.width;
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
    return header_row(page.env).width - row.width;
}

Rect add_stepper(Page& page, Rect row, Button down, Button up, const HandlerOf<int>& step) {
    down.box = cut_left(row, row.height);
    up.box = cut_right(row, row.height);
    page.button(std::move(down), with(step, -1));
    page.button(std::move(up), with(step, 1));
    return row;
}

void add_dial(Page& page, Rect row, const std::string& name, const std::string& text,
              const HandlerOf<int>& step, bool enabled) {
    const Rect middle =
        add_stepper(page, row, {.name = name + "_down", .icon = Icon::minus, .enabled = enabled},
                    {.name = name + "_up", .icon = Icon::plus, .enabled = enabled}, step);
    page.add(Label{middle, text, 22 * page.env.scale()});
}

void add_tag(View& view, const Environment& env, const std::string& text, Point centre,
             float scale) {
    const float lettering = tag_height / 2 * scale;
    const float wanted = env.text_width(text, lettering) + 1.5F * lettering;
    const float width = std::min(wanted * env.text_growth(), view.size.width - 8 * scale);
    Rect box = centred(centre, {width, tag_height * scale * env.text_growth()});
    box.x = std::max(4 * scale, std::min(box.x, view.size.width - box.width - 4 * scale));
    view.add(Panel{box, Surface::tag, 10 * scale});
    view.add(Label{box, text, lettering, Tone::ink});
}

void add_empty_list_chimp(Page& page, Rect area, const std::string& title,
                          const std::string& text) {
    const float scale = page.env.scale();
    Rect middle = centred(area.centre(), {std::min(area.width, 520 * page.env.text_scale()),
                                          std::min(area.height, 420 * page.env.text_scale())});
    const Rect bubble = cut_top(middle, text_room(page.env, 120, middle.height / 2), 24 * scale);
    page.add(Bubble{bubble, title, text, {middle.centre().x, middle.y}, 19 * scale});
    add_chimp(page, {.box = fitted(middle, {1, 1}), .mood = Mood::thinking});
}

void add_waiting_chimp(Page& page, Seconds began, const std::string& text) {
    constexpr Seconds delay = 0.3;
    if (page.env.now < began + delay) {
        page.view.wake_at(began + delay);
        return;
    }
    const float scale = page.env.scale();
    Rect area = menu_area(page.env, {520, 360});
    page.add(Label{cut_bottom(area, 60 * scale), text, 28 * scale});
    add_chimp(page, {.box = fitted(area, {1, 1}), .mood = Mood::thinking});
}

void add_confetti(Page& page, Seconds thrown) {
    const float part = animation_progress(page.view, page.env, thrown, 2.6);
    if (part >= 1 || page.env.now < thrown) {
        return;
    }
    deal::Random random(1);
    const auto unit = [&random] { return static_cast<float>(random.below(1000)) / 1000; };
    const Size size = page.env.size;
    for (std::size_t i = 0; i < 84; ++i) {
        // Each piece is thrown up from a lower corner, slows in the air, and flutters down.
        const float across = (0.05F + 0.55F * unit()) * ease_out(std::min(1.0F, part * 1.6F));
        const float rise = (0.55F + 0.55F * unit()) * ease_out(std::min(1.0F, part * 2.6F));
        const float fall = (0.5F + 0.4F * unit()) * part * part;
        const float spin = unit() * 6 + part * (unit() - 0.5F) * 30;
        const float x = across + 0.012F * std::sin(spin);
        page.add(Particle{
            .centre = {size.width * (i % 2 == 0 ? x : 1 - x), size.height * (1.02F - rise + fall)},
            .radius = (6 + 4 * unit()) * page.env.scale(),
            .paint = hues[i / 2 % (hues.size() - 1)],
            .opacity = std::min(1.0F, (1 - part) * 5),
            .confetti = true,
            .angle = spin});
    }
}

} // namespace chimp::ui
