#include "chimp/draw/painter.hpp"

#include "chimp/files/text.hpp"
#include "fonts.hpp"
#include "items.hpp"
#include "raster/damage.hpp"
#include "raster/fade.hpp"
#include "scenes/scene_cache.hpp"

// A view is turned into a display list, which is compared with the previous frame's. Only the
// pixels under commands that were added or removed are painted again.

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
                draw(canvas.with_text_growth(view.text_growth), one);
            }
        },
        item);
}

struct Painter::Impl {
    /// Everything besides the item itself that affects an item's draw commands.
    struct FrameSettings {
        Area whole;
        float density = 0;
        bool high_contrast = false;
        std::optional<ui::Scene> scene;
        bool is_calmed = false;
        float text_growth = 1;

        friend bool operator==(const FrameSettings&, const FrameSettings&) = default;
    };

    struct CachedItem {
        ui::Item item;
        DisplayList commands;
    };

    explicit Impl(const FontSource& source) : fonts(source) {}

    Canvas canvas_for(DisplayList& commands) {
        return {commands, settings.whole, palette, fonts, scenes};
    }

    void apply_settings(FrameSettings next) {
        settings = next;
        item_cache.clear();
        background.clear();
        palette = palette_for(settings.high_contrast, settings.scene, settings.is_calmed);
        const ui::Size size{static_cast<float>(settings.whole.width),
                            static_cast<float>(settings.whole.height)};
        if (settings.scene && !settings.high_contrast) {
            canvas_for(background)
                .fill_with_scene({0, 0, size.width, size.height}, 0, *settings.scene,
                                 settings.is_calmed);
        } else {
            draw_background(canvas_for(background), size);
        }
    }

    DisplayList commands_for(const ui::Item& item, const ui::View& view) {
        // A neck takes its shape from the balls beside it, so its cached commands may be stale.
        if (!std::holds_alternative<ui::Neck>(item)) {
            const auto known = std::ranges::find(item_cache, item, &CachedItem::item);
            if (known != item_cache.end()) {
                return known->commands;
            }
        }
        DisplayList commands;
        draw_item(canvas_for(commands).within({}, settings.density), item, view);
        return commands;
    }

    DisplayList record(const ui::View& view) {
        DisplayList all = background;
        std::vector<CachedItem> fresh;
        fresh.reserve(view.items.size());
        for (const ui::Item& item : view.items) {
            fresh.push_back({item, commands_for(item, view)});
            all.insert(all.end(), fresh.back().commands.begin(), fresh.back().commands.end());
        }
        item_cache = std::move(fresh);
        return all;
    }

    Fonts fonts;
    SceneCache scenes;
    FrameSettings settings;
    Palette palette;
    DisplayList background;
    std::vector<CachedItem> item_cache; ///< The last view's items, with their commands.
    DisplayList last_commands;
    Target last_target;
    CrossFade fade;
};

Painter::Painter(const FontSource& fonts) : impl_(std::make_unique<Impl>(fonts)) {}

Painter::~Painter() = default;

bool Painter::has_font() {
    return impl_->fonts.has_font();
}

void Painter::prefer_fonts(std::string_view families) {
    if (impl_->fonts.prefer_families(families)) {
        impl_->item_cache.clear();
        invalidate();
    }
}

float Painter::text_width(std::string_view text, float size) {
    return impl_->fonts.width(files::printable(text)) * size;
}

std::vector<Area> Painter::paint(const ui::View& view, float density, Target target) {
    const Impl::FrameSettings settings{{0, 0, target.width, target.height},
                                       density,
                                       view.high_contrast,
                                       view.scene,
                                       view.is_calmed,
                                       view.text_growth};
    if (settings.whole.empty() || target.pixels == nullptr) {
        invalidate();
        return {};
    }
    if (settings != impl_->settings) {
        impl_->apply_settings(settings);
    }
    DisplayList commands = impl_->record(view);
    std::vector<Area> areas{settings.whole};
    if (target == impl_->last_target) {
        areas = damage_between(impl_->last_commands, commands, settings.whole);
    }
    const Target destination =
        impl_->fade.prepare(view.arrival, target, target == impl_->last_target);
    for (const Area area : areas) {
        rasterise(commands, area, destination);
    }
    if (destination != target) {
        impl_->fade.blend_into(target);
        areas = {settings.whole};
    }
    impl_->last_commands = std::move(commands);
    impl_->last_target = target;
    return areas;
}

Image Painter::paint_band(const ui::Picture& picture, int top) {
    constexpr int band_height = 128;
    Image band(static_cast<int>(picture.size.width),
               std::min(band_height, static_cast<int>(picture.size.height) - top));
    const Area whole{0, 0, band.width, band.height};
    const Palette palette = palette_for(false);
    const auto y = static_cast<float>(top);
    DisplayList commands;
    const Canvas canvas =
        Canvas(commands, whole, palette, impl_->fonts, impl_->scenes).within({0, -y});
    draw_background(canvas, picture.size);
    rasterise(commands, whole, band.target());
    // Each item is painted by itself, as the commands of a row of boards would take many megabytes.
    for (const ui::Item& item : picture.items_between(y, y + band_height)) {
        commands.clear();
        draw_item(canvas, item, {});
        rasterise(commands, overlap(bounds_of(commands), whole), band.target());
    }
    return band;
}

void Painter::invalidate() {
    impl_->last_target = {};
}

Image paint_icon(int size) {
    Image image(size, size);
    const Area whole{0, 0, size, size};
    DisplayList commands;
    Fonts no_fonts(FontSource{});
    SceneCache no_scenes;
    const Palette palette = palette_for(false);
    draw_portrait(Canvas(commands, whole, palette, no_fonts, no_scenes), static_cast<float>(size));
    rasterise(commands, whole, image.target());
    std::ranges::transform(image.pixels, image.pixels.begin(), unpremultiplied);
    return image;
}

} // namespace chimp::draw
