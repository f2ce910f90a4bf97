#include "kit/layout.hpp"

namespace chimp::ui {
namespace {

constexpr float compact_margin = 10;

Rect area_below(const Environment& env, Size most, float top) {
    const float scale = env.scale();
    const float margin = side_margin(env);
    const Rect room{margin, top * scale, env.size.width - 2 * margin,
                    env.size.height - top * scale - margin};
    return centred(room.centre(), {std::min(room.width, most.width * env.text_scale()),
                                   std::min(room.height, most.height * scale)});
}

} // namespace

float side_margin(const Environment& env) {
    return (env.is_compact() ? compact_margin : 28) * env.scale();
}

float button_height(const Environment& env, float usual) {
    return (env.is_compact() ? button_side : usual) * env.scale();
}

float spacing(const Environment& env, float usual) {
    return (env.is_compact() ? std::min(usual, 8.0F) : usual) * env.scale();
}

float buttons_length(const Environment& env, int count, float gap) {
    return static_cast<float>(count) * (button_side * env.scale() + gap) - gap;
}

Rect menu_area(const Environment& env, Size most, float top) {
    return area_below(env, most, env.is_compact() ? compact_header_height : top);
}

Rect area_under_byline(const Environment& env, Size most, float top) {
    return env.is_narrow() ? area_below(env, most, header_height) : menu_area(env, most, top);
}

Rect dialog_area(const Environment& env, Size most, float top) {
    return area_below(env, most, env.is_compact() ? compact_margin : top);
}

Workspace workspace(const Environment& env, float top, float least_width) {
    const float scale = env.scale();
    const float margin = side_margin(env);
    Rect rest = Rect{0, 0, env.size.width, env.size.height}.inset(margin);
    const float width =
        env.is_low() ? std::max(least_width * scale, 0.42F * rest.width) : rest.width;
    Rect column = cut_left(rest, width, margin);
    cut_top(column, top * scale - margin);
    return {column.right() + margin, column, env.is_low() ? rest : Rect{}};
}

float text_room(const Environment& env, float length, float limit) {
    return std::max(length * env.scale(), std::min(length * env.text_scale(), limit));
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

} // namespace chimp::ui
