#include "chimp/draw/painter.hpp"

#include "chimp/files/text.hpp"
#include "fonts.hpp"
#include "items.hpp"
#include "raster/damage.hpp"
#include "raster/fade.hpp"
#include "scenes/pictures.hpp"

// A view becomes a list of strokes, the list is compared with the last one, and only the pixels
// under strokes that came or went are painted again.

namespace chimp::draw {
namespace {

Pixel unpremultiplied(Pixel pixel) {
    const Pixel alpha = pixel >> 24U;
    Pixel result = alpha << 24U;
    for (const unsigned shift : {16U, 8U, 0U}) {
        result |= std::min((pixel >> shift & 0xFFU) * 255 / std::max(alpha, 1U), 255U) << shift;
    }
    return result;
}

} // namespace

void draw_item(const Canvas& canvas, const ui::Item& item, const ui::View& view) {
    std::visit(
        [&]<class Kind>(const Kind& one) {
            if constexpr (std::is_same_v<Kind, ui::Neck>) {
                draw(canvas, one, view.all<ui::SoftBall>());
            } else {
                draw(canvas, one);
            }
        },
        item);
}

struct Painter::State {
    /// All that an item's strokes depend on besides the item.
    struct Conditions {
        Area whole;
        float density = 0;
        bool high_contrast = false;
        std::optional<ui::Scene> scene;

        friend bool operator==(const Conditions&, const Conditions&) = default;
    };

    struct Recording {
        ui::Item item;
        Strokes strokes;
    };

    explicit State(FontSource source) : fonts(std::move(source)) {}

    Canvas canvas_for(Strokes& strokes) {
        return {strokes, conditions.whole, palette, fonts, pictures};
    }

    void set_conditions(Conditions next) {
        conditions = next;
        recordings.clear();
        background.clear();
        palette = palette_for(conditions.high_contrast, conditions.scene);
        const ui::Size size{static_cast<float>(conditions.whole.width),
                            static_cast<float>(conditions.whole.height)};
        if (conditions.scene && !conditions.high_contrast) {
            canvas_for(background)
                .fill_with_scene({0, 0, size.width, size.height}, 0, *conditions.scene);
        } else {
            draw_background(canvas_for(background), size);
        }
    }

    Strokes strokes_of(const ui::Item& item, const ui::View& view) {
        // A neck takes its shape from the balls beside it, so its old strokes may be stale.
        if (!std::holds_alternative<ui::Neck>(item)) {
            const auto known = std::ranges::find(recordings, item, &Recording::item);
            if (known != recordings.end()) {
                return known->strokes;
            }
        }
        Strokes strokes;
        draw_item(canvas_for(strokes).within({}, conditions.density), item, view);
        return strokes;
    }

    Strokes record(const ui::View& view) {
        Strokes all = background;
        std::vector<Recording> fresh;
        fresh.reserve(view.items.size());
        for (const ui::Item& item : view.items) {
            fresh.push_back({item, strokes_of(item, view)});
            all.insert(all.end(), fresh.back().strokes.begin(), fresh.back().strokes.end());
        }
        recordings = std::move(fresh);
        return all;
    }

    Fonts fonts;
    ScenePictures pictures;
    Conditions conditions;
    Palette palette;
    Strokes background;
    std::vector<Recording> recordings; ///< Of the last view's items.
    Strokes shown;
    Target shown_on;
    Fade fade;
};

Painter::Painter(FontSource fonts) : state_(std::make_unique<State>(std::move(fonts))) {}

Painter::~Painter() = default;

bool Painter::has_font() {
    return state_->fonts.any_opens();
}

float Painter::text_width(std::string_view text, float size) {
    return state_->fonts.width(files::printable(text)) * size;
}

std::vector<Area> Painter::paint(const ui::View& view, float density, Target target) {
    const State::Conditions conditions{
        {0, 0, target.width, target.height}, density, view.high_contrast, view.scene};
    if (conditions.whole.empty() || target.pixels == nullptr) {
        invalidate();
        return {};
    }
    if (conditions != state_->conditions) {
        state_->set_conditions(conditions);
    }
    Strokes strokes = state_->record(view);
    std::vector<Area> areas{conditions.whole};
    if (target == state_->shown_on) {
        areas = damage_between(state_->shown, strokes, conditions.whole);
    }
    const Target sheet = state_->fade.prepare(view.arrival, target, target == state_->shown_on);
    for (const Area area : areas) {
        rasterise(strokes, area, sheet);
    }
    if (sheet != target) {
        state_->fade.show(target);
        areas = {conditions.whole};
    }
    state_->shown = std::move(strokes);
    state_->shown_on = target;
    return areas;
}

void Painter::invalidate() {
    state_->shown_on = {};
}

Image paint_icon(int size) {
    Image image(size, size);
    const Area whole{0, 0, size, size};
    Strokes strokes;
    Fonts no_fonts(FontSource{});
    ScenePictures no_pictures;
    const Palette palette = palette_for(false);
    draw_portrait(Canvas(strokes, whole, palette, no_fonts, no_pictures), static_cast<float>(size));
    rasterise(strokes, whole, image.target());
    std::ranges::transform(image.pixels, image.pixels.begin(), unpremultiplied);
    return image;
}

} // namespace chimp::draw
