#include "scene_cache.hpp"

#include "raster/blend.hpp"
#include "scenery.hpp"

namespace chimp::draw {
namespace {

constexpr int small_picture_pixels = 640 * 400;
constexpr std::size_t max_small_pictures = 2 * ui::scene_names.size();

class LayerPainter {
public:
    explicit LayerPainter(Target target)
        : target_(target), size_{static_cast<float>(target.width),
                                 static_cast<float>(target.height)},
          unit_(ui::scene_unit({size_.x, size_.y})), silhouettes_{{target.width, target.height},
                                                                  {target.width, target.height},
                                                                  {target.width, target.height}} {}

    void paint(const Layer& one) {
        seed_ += 1000;
        std::visit([this](const auto& kind) { this->add(kind); }, one);
    }

private:
    Point at(Point position) const { return {position.x * size_.x, position.y * size_.y}; }

    void add(const layer::Sky& sky) {
        const float top = std::round(sky.from * size_.y);
        const float bottom = std::round(sky.to * size_.y);
        Pen(silhouettes_).box({0, top, size_.x, bottom - top});
        fill({sky.top, sky.bottom}, top, bottom);
    }

    void add(const layer::Glow& glow) const {
        fill_glow(target_, at(glow.position), glow.radii * unit_, glow.colour);
    }

    void add(const layer::Single& single) {
        Rng rng(seed_);
        const Point position = at(single.position);
        single.motif(Pen(silhouettes_).within(position, single.size * unit_, single.angle), rng);
        const float end = position.y + single.gradient_end * std::abs(single.size) * unit_;
        fill(single.colours, std::min(position.y, end), std::max(position.y, end));
    }

    /// The hills are measured from the centre, so a wider picture shows more of the same ones.
    float ground_at(const layer::Row& row, float x) const {
        Rng rng(seed_);
        const float across = (x - size_.x / 2) / unit_;
        float height = 0;
        for (const float frequency : {3.1F, 6.7F, 13.0F}) {
            height += std::sin(across * frequency + rng(0, 2 * pi)) * 2.2F / frequency;
        }
        return row.baseline * size_.y + height * row.hill_height * unit_;
    }

    void add(const layer::Row& row) {
        const float step = row.spacing * unit_;
        const int half_count = row.motif == nullptr ? -1 : static_cast<int>(size_.x / 2 / step) + 1;
        for (int i = -half_count; i <= half_count; ++i) {
            Rng rng(seed_ + 500 + i);
            const float x = size_.x / 2 + (static_cast<float>(i) + rng(-0.35F, 0.35F)) * step;
            const float size = row.size * unit_ * rng(0.7F, 1.15F);
            row.motif(
                Pen(silhouettes_).within({x, ground_at(row, x)}, rng(0, 1) < 0.5F ? -size : size),
                rng);
        }
        const float baseline = row.baseline * size_.y;
        fill(row.colours, baseline - (row.size * 0.7F + row.hill_height) * unit_,
             baseline + 0.11F * size_.y);
    }

    void add(const layer::Ridge& ridge) {
        constexpr int steps = 96;
        Points ground{{size_.x, size_.y * 2}, {0, size_.y * 2}};
        for (int step = 0; step <= steps; ++step) {
            const float x = size_.x * fraction(step, steps);
            ground.push_back({x, ground_at(ridge.row, x)});
        }
        Pen(silhouettes_).polygon(std::move(ground));
        add(ridge.row);
    }

    void add(const layer::Specks& specks) {
        Rng rng(seed_);
        for (int i = 0; i < specks.count; ++i) {
            const Point centre = at({rng(0, 1), rng(specks.from, specks.to)});
            const float radius = specks.radius * unit_ * rng(0.45F, 1);
            Pen(silhouettes_).disc(centre, radius);
            if (specks.halo > 0) {
                fill_glow(target_, centre, Point{radius, radius} * specks.halo,
                          faded(specks.colour, 0.4F));
            }
        }
        fill({specks.colour, specks.colour}, 0, size_.y);
    }

    /// Paints the silhouettes, with the body's gradient from `top` to `bottom`, and clears them.
    void fill(const MotifColours& colours, float top, float bottom) {
        if (colours.rim.alpha > 0) {
            // A rim that should be thinner than a pixel is drawn one pixel thick, but fainter.
            const float rise = unit_ * 0.004F;
            silhouettes_.body.fill(target_, faded(colours.rim, rise),
                                   std::max(1, static_cast<int>(rise)));
        }
        silhouettes_.body.fill(target_, linear({0, top}, colours.top, {0, bottom}, colours.bottom));
        if (colours.trim.alpha > 0) {
            silhouettes_.trim.fill(target_, colours.trim);
        }
        if (colours.detail.alpha > 0) {
            silhouettes_.detail.fill(target_, colours.detail);
        }
        silhouettes_.body.clear();
        silhouettes_.trim.clear();
        silhouettes_.detail.clear();
    }

    Target target_;
    Point size_;
    float unit_;
    Silhouettes silhouettes_;
    int seed_ = 0;
};

/// Shows the picture as if through dark glass: white becomes `glass`, and black a shade of it.
/// Blending with one dark colour would turn a sunlit scene muddy.
void dim(Image& image, Rgba glass) {
    constexpr float shade = 0.16F;
    for (Pixel& pixel : image.pixels) {
        const Rgba lifted = lighter(rgb(pixel), shade);
        pixel = opaque_pixel(
            {lifted.red * glass.red, lifted.green * glass.green, lifted.blue * glass.blue});
    }
}

Image painted_scene(ui::Scene scene, int width, int height, bool is_calmed) {
    Image image(width, height);
    const SceneArt art = scene_art(scene);
    LayerPainter painter(image.target());
    for (const Layer& one : art.layers) {
        // Stars and snow behind text would look like punctuation.
        const bool is_left_out = is_calmed && std::holds_alternative<layer::Specks>(one);
        painter.paint(is_left_out ? layer::Specks{} : one);
    }
    if (is_calmed) {
        dim(image, between(art.button_colour, rgb(0x909090), 0.22F));
    }
    return image;
}

} // namespace

std::shared_ptr<const Image> SceneCache::of(ui::Scene scene, int width, int height,
                                            bool is_calmed) {
    const bool is_small = !is_calmed && std::int64_t{width} * height <= small_picture_pixels;
    std::vector<CachedScene>& large = is_calmed ? calmed_ : large_;
    std::vector<CachedScene>& cache = is_small ? small_ : large;
    const auto known = std::ranges::find_if(cache, [&](const CachedScene& one) {
        return one.scene == scene && one.image->width == width && one.image->height == height;
    });
    if (known != cache.end()) {
        return known->image;
    }
    if (cache.size() == (is_small ? max_small_pictures : 1)) {
        cache.erase(cache.begin());
    }
    cache.push_back(
        {scene, std::make_shared<const Image>(painted_scene(scene, width, height, is_calmed))});
    return cache.back().image;
}

} // namespace chimp::draw
