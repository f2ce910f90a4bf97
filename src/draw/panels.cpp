#include "items.hpp"
#include "text.hpp"

namespace chimp::draw {
namespace {

using ui::Surface;

void draw_well(const Canvas& canvas, Rect box, float corner) {
    const Palette& palette = canvas.palette();
    const Shape hollow = rounded(canvas.snapped(box), corner);
    canvas.fill(hollow, palette.well);
    if (palette.high_contrast) {
        canvas.fill(border(hollow, canvas.line_width(1)), faded(white, 0.6F));
    } else if (palette.over_scene) {
        // The darkest parts of a scene are as dark as a well.
        canvas.fill(border(hollow, canvas.line_width(1)), faded(palette.cream, 0.13F));
    }
}

/// Returns a speech bubble's tail, from just inside the nearest side of the box to `tip`.
Shape bubble_tail(Rect box, float corner, Point tip) {
    const float half = std::min(corner * 0.75F, box.height / 4);
    const bool beside = tip.y > box.y && tip.y < box.bottom();
    const Rect inner = box.inset(std::min(corner + half, std::min(box.width, box.height) / 2));
    const auto clamped = [](float value, float least, float most) {
        return std::max(least, std::min(value, most));
    };
    Point root{clamped(tip.x, inner.x, inner.right()), clamped(tip.y, inner.y, inner.bottom())};
    if (beside) {
        root.x = tip.x < box.centre().x ? box.x + 2 : box.right() - 2;
    } else {
        root.y = tip.y < box.centre().y ? box.y + 2 : box.bottom() - 2;
    }
    const Point spread = beside ? Point{0, half} : Point{half, 0};
    return polygon({root - spread, tip, root + spread}, 1.5F);
}

void draw_speech(const Canvas& canvas, const ui::Bubble& bubble) {
    constexpr int most_lines = 12;
    const float size = bubble.text_size;
    const Rect room{bubble.box.x + size * 0.7F, bubble.box.y + size * 0.4F,
                    bubble.box.width - size * 1.4F, bubble.box.height - size * 0.8F};
    const float title_room = room.height * (bubble.text.empty() ? 1 : 0.5F);
    const float title_size = size * 1.35F;
    const float text_size = size * (bubble.title.empty() ? 1.17F : 1);
    const auto fit_title = [&](float growth) {
        return fit_text(canvas, bubble.title, title_size * growth, {room.width, title_room},
                        most_lines);
    };
    const float growth = fitting_growth(canvas, [&](float tried) {
        return has_room_for(canvas, bubble.title, title_size * tried, {room.width, title_room},
                            most_lines) &&
               has_room_for(canvas, bubble.text, text_size * tried,
                            {room.width, room.height - fit_title(tried).height()}, most_lines);
    });
    const Paragraph title = fit_title(growth);
    const Paragraph text = fit_text(canvas, bubble.text, text_size * growth,
                                    {room.width, room.height - title.height()}, most_lines);

    const Palette& palette = canvas.palette();
    const float top = room.centre().y - (title.height() + text.height()) / 2;
    draw_text(canvas, title, {room.x, top, room.width, title.height()}, ui::Align::centre,
              palette.ink);
    draw_text(canvas, text, {room.x, top + title.height(), room.width, text.height()},
              ui::Align::centre, bubble.title.empty() ? palette.ink : palette.faint_ink);
}

} // namespace

void draw_slab(const Canvas& canvas, const Shape& top, float depth, Rgba face, Rgba underside) {
    const auto lowered = [&](float by) {
        return placed(top, {0, std::round(by / canvas.pixel()) * canvas.pixel()});
    };
    const Shape middle = grown(top, -3 * depth);
    canvas.blur(lowered(1.8F * depth) - middle, faded(black, 0.3F), 3 * depth);
    canvas.fill(lowered(depth) - middle, between(face, underside, 0.42F));
    canvas.fill(top, face);
}

void draw(const Canvas& canvas, const ui::Panel& panel) {
    const Palette& palette = canvas.palette();
    const float depth = std::max(2.0F, panel.corner * 0.24F);
    switch (panel.surface) {
    case Surface::well:
        draw_well(canvas, panel.box, panel.corner);
        break;
    case Surface::card:
        draw_slab(canvas, rounded(canvas.snapped(panel.box), panel.corner), depth, palette.cream);
        break;
    case Surface::tag:
        canvas.fill_outlined(rounded(canvas.snapped(panel.box), panel.corner), palette.cream,
                             palette.edge_of(palette.tray), canvas.line_width(1));
        break;
    case Surface::selection:
        canvas.fill(rounded(canvas.snapped(panel.box), panel.corner), palette.accent);
        break;
    case Surface::veil:
        canvas.fill(rounded(panel.box, 0), faded(darker(palette.backdrop_dark, 0.4F),
                                                 palette.high_contrast ? 0.85F : 0.7F));
        break;
    }
}

void draw(const Canvas& canvas, const ui::Counter& counter) {
    const Palette& palette = canvas.palette();
    const Rect box = counter.box;
    const float side = std::min(box.height, box.width);
    const auto band = [&](float from, float to) {
        return Rect{box.x + side * 0.06F, box.y + box.height * from, box.width - side * 0.12F,
                    box.height * (to - from)};
    };
    draw_well(canvas, box, side * 0.2F);
    draw_caption(canvas, counter.caption, std::max(side * 0.19F, 12.0F), band(0.08F, 0.44F),
                 palette.dim);
    draw_caption(canvas, counter.value, side * 0.42F * (1 + 0.25F * saturate(counter.swell)),
                 band(0.36F, 0.96F), palette.of(counter.tone));
}

void draw(const Canvas& canvas, const ui::Bubble& bubble) {
    const float corner = bubble.text_size * 1.2F;
    const Shape balloon =
        smooth_union(rounded(canvas.snapped(bubble.box), corner),
                     bubble_tail(bubble.box, corner, bubble.tail), corner * 0.25F);
    canvas.blur(placed(balloon, {0, corner * 0.2F}), faded(black, 0.22F), corner * 0.6F);
    canvas.fill(balloon, canvas.palette().cream);
    draw_speech(canvas, bubble);
}

} // namespace chimp::draw
