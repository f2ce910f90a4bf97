#include "parts.hpp"

#include "chimp/deal/random.hpp"

#include <numbers>

namespace chimp::screens {
namespace {

Rect back_button_box(float scale) {
    return {28 * scale, 28 * scale, 52 * scale, 52 * scale};
}

} // namespace

void add_back_button(Page& page, const Context& context, std::function<void()> press) {
    page.button({.name = "back", .box = back_button_box(context.scale()), .icon = Icon::left},
                std::move(press));
}

void add_header(Page& page, Context& context, const std::string& title, const std::string& lead,
                float left) {
    const float scale = context.scale();
    const Rect back = back_button_box(scale);
    add_back_button(page, context, [&context] { context.close(); });
    const float x = std::max(left, back.right() + 22 * scale);
    page.add(Label{.box = {x, back.y, context.size.width - x - back.x, back.height},
                   .text = title,
                   .size = 36 * scale,
                   .align = Align::left,
                   .lead = lead});
}

void add_chimp(Page& page, const Context& context, Chimp chimp, Seconds cheered) {
    constexpr Seconds between_blinks = 4.3;
    constexpr Seconds blink = 0.13;
    if (!context.settings().reduced_motion) {
        const Seconds next_open = (std::floor(context.now / between_blinks) + 1) * between_blinks;
        chimp.blinking = context.now >= next_open - blink;
        page.view.wake_at(chimp.blinking ? next_open : next_open - blink);
    }
    constexpr float hops = 3;
    if (const float part = progress_of(page.view, context, cheered, 1.5); part < 1) {
        chimp.hop = std::abs(std::sin(part * hops * std::numbers::pi_v<float>));
    }
    page.add(chimp);
}

void add_confetti(Page& page, const Context& context, Seconds thrown) {
    const float part = progress_of(page.view, context, thrown, 2.6);
    if (part >= 1 || context.now < thrown) {
        return;
    }
    deal::Random random(1);
    const auto unit = [&random] { return static_cast<float>(random.below(1000)) / 1000; };
    const Size size = context.size;
    for (std::size_t i = 0; i < 84; ++i) {
        // Thrown up from the two lower corners, slowed by the air, then fluttering down.
        const float across = (0.05F + 0.55F * unit()) * eased(std::min(1.0F, part * 1.6F));
        const float rise = (0.55F + 0.55F * unit()) * eased(std::min(1.0F, part * 2.6F));
        const float fall = (0.5F + 0.4F * unit()) * part * part;
        const float spin = unit() * 6 + part * (unit() - 0.5F) * 30;
        const float x = across + 0.012F * std::sin(spin);
        page.add(Speck{
            .centre = {size.width * (i % 2 == 0 ? x : 1 - x), size.height * (1.02F - rise + fall)},
            .radius = (6 + 4 * unit()) * context.scale(),
            .paint = colours[i / 2 % (colours.size() - 1)],
            .opacity = std::min(1.0F, (1 - part) * 5),
            .confetti = true,
            .angle = spin});
    }
}

float progress_of(View& view, const Context& context, Seconds began, Seconds lasts) {
    if (context.settings().reduced_motion || context.now >= began + lasts) {
        return 1;
    }
    view.wake_at(std::max(began, context.now));
    return static_cast<float>(std::max(0.0, (context.now - began) / lasts));
}

Point wobble(float part, bool horizontal, float strength) {
    constexpr float swings = 5;
    const float fading = (1 - part) * (1 - part);
    const float along = 1 - strength * fading * std::cos(part * swings * std::numbers::pi_v<float>);
    return horizontal ? Point{along, 2 - along} : Point{2 - along, along};
}

} // namespace chimp::screens
