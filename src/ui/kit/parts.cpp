#include "kit/parts.hpp"

#include "kit/easing.hpp"

#include "chimp/deal/random.hpp"

namespace chimp::ui {

Rect add_stepper(Page& page, Rect row, Button down, Button up, const HandlerOf<int>& step) {
    const float width = page.env.is_compact() ? button_side * page.env.scale() : row.height;
    down.box = cut_left(row, width);
    up.box = cut_right(row, width);
    page.button(std::move(down), with(step, -1));
    page.button(std::move(up), with(step, 1));
    return row;
}

void add_dial(Page& page, Rect row, const std::string& name, const std::string& text,
              const HandlerOf<int>& step, bool enabled) {
    const Rect middle =
        add_stepper(page, row, {.name = name + "_down", .icon = Icon::minus, .enabled = enabled},
                    {.name = name + "_up", .icon = Icon::plus, .enabled = enabled}, step);
    const float size = 22 * page.env.scale();
    const bool wraps =
        page.env.is_compact() && page.env.text_width(text, 0.7F * size) > middle.width;
    page.add(Label{.box = page.env.is_compact() ? middle.inset(3 * page.env.scale()) : middle,
                   .text = text,
                   .size = wraps ? 0.8F * size : size,
                   .lines = wraps ? 2 : 1});
}

void add_tag(View& view, const Environment& env, const std::string& text, Point centre,
             float scale) {
    const float lettering = tag_height / 2 * scale;
    const float wanted = env.text_width(text, lettering) + 1.5F * lettering;
    const float width = std::min(wanted * env.text_growth(), view.size.width - 8 * scale);
    Rect box = centred(centre, {width, tag_height * scale * env.text_growth()});
    box.x = std::max(4 * scale, std::min(box.x, view.size.width - box.width - 4 * scale));
    box.y = std::max(0.0F, std::min(box.y, view.size.height - box.height));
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
