#include "kit/layout.hpp"

namespace chimp::ui {

float side_margin(const Environment& env) {
    return (env.is_narrow() ? 14.0F : 28.0F) * env.scale();
}

Rect menu_area(const Environment& env, Size most, float top) {
    const float scale = env.scale();
    const float margin = side_margin(env);
    const Rect room{margin, top * scale, env.size.width - 2 * margin,
                    env.size.height - top * scale - margin};
    return centred(room.centre(), {std::min(room.width, most.width * env.text_scale()),
                                   std::min(room.height, most.height * scale)});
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
