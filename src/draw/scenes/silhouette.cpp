#include "silhouette.hpp"

#include "coverage_row.hpp"
#include "raster/blend.hpp"
#include "raster/vectorised.hpp"

#include <array>
#include <utility>

namespace chimp::draw {
namespace {

/// Each row rounds its colour differently, which keeps the sky's gradient from showing bands.
constexpr std::array row_dither{0.125F, 0.625F, 0.375F, 0.875F};

/// Clamps a coordinate to the range from 0 to `size` before converting it to an integer.
int index_within(float coordinate, int size) {
    return static_cast<int>(std::clamp(coordinate, 0.0F, static_cast<float>(size)));
}

/// Rows are filled a band at a time, so that their coverage stays in the processor's cache.
constexpr int band_height = 16;

/// Adds the part of an edge that lies in the band whose first row is `band_top`.
void add_to_band(std::vector<CoverageRow>& rows, int band_top, int width, Silhouette::Edge edge) {
    const float dx_per_dy = (edge.bottom.x - edge.top.x) / (edge.bottom.y - edge.top.y);
    const auto x_at = [&](float y) {
        return std::min(std::max(edge.top.x + (y - edge.top.y) * dx_per_dy, 0.0F),
                        static_cast<float>(width));
    };
    const float end = std::min(edge.bottom.y, static_cast<float>(band_top + band_height));
    Point from{0, std::max(edge.top.y, static_cast<float>(band_top))};
    from.x = x_at(from.y);
    for (int y = static_cast<int>(from.y); from.y < end; ++y) {
        const float bottom = std::min(end, static_cast<float>(y + 1));
        const Point to{x_at(bottom), bottom};
        rows[y - band_top].add(std::min(from.x, to.x), std::max(from.x, to.x),
                               (to.y - from.y) * edge.sign);
        from = to;
    }
}

Rgba colour_of_row(const Shading& shading, int y) {
    const float down = static_cast<float>(y) + 0.5F - shading.origin.y;
    return between(shading.first, shading.last,
                   shading.extent.y == 0 ? 0 : saturate(down / shading.extent.y));
}

} // namespace

Silhouette::Silhouette(int width, int height)
    : width_(width), height_(height), bands_(static_cast<std::size_t>(height / band_height + 1)) {}

void Silhouette::add(const Points& corners) {
    float area = 0;
    Point from = corners.back();
    for (const Point to : corners) {
        area += (from.x + to.x - 2 * corners.front().x) * (to.y - from.y);
        from = to;
    }
    for (const Point to : corners) {
        // The sign makes a polygon add coverage whether it is wound clockwise or anticlockwise.
        add_edge(std::exchange(from, to), to, area > 0 ? -1.0F : 1.0F);
    }
}

void Silhouette::add_edge(Point from, Point to, float sign) {
    if (to.y < from.y) {
        std::swap(from, to);
        sign = -sign;
    }
    // A leaf of no length has NaN for its corners, which fails this test too.
    const bool crosses_rows =
        to.y - from.y >= 1e-6F && to.y > 0 && from.y < static_cast<float>(height_);
    if (!crosses_rows) {
        return;
    }
    const int last = index_within(to.y, height_) / band_height;
    for (int band = index_within(from.y, height_) / band_height; band <= last; ++band) {
        bands_[band].push_back({from, to, sign});
    }
}

CHIMP_VECTORISED void Silhouette::fill(Target target, const Shading& shading, int rise) const {
    std::vector<CoverageRow> rows(band_height, CoverageRow(width_));
    for (int top = 0; top < height_; top += band_height) {
        const std::vector<Edge>& edges = bands_[top / band_height];
        if (edges.empty()) {
            continue;
        }
        for (const Edge& edge : edges) {
            add_to_band(rows, top, width_, edge);
        }
        for (int i = 0; i < band_height && top + i < height_; ++i) {
            // A row that rises out of the picture must still be reset, so it is painted clear.
            const int y = top + i - rise;
            const Rgba colour = colour_of_row(shading, y);
            const float rounding = row_dither.at(static_cast<std::size_t>(y) % row_dither.size());
            rows[i].fill(row_of(target, std::max(y, 0)), opaque_pixel(colour, rounding),
                         y < 0 ? 0 : colour.alpha);
        }
    }
}

void Silhouette::clear() {
    for (std::vector<Edge>& band : bands_) {
        band.clear();
    }
}

CHIMP_VECTORISED void fill_glow(Target target, Point centre, Point radii, Rgba colour) {
    const Pixel light = opaque_pixel(colour);
    const float inverse_radius = 1 / radii.x;
    const int bottom = index_within(centre.y + radii.y + 1, target.height);
    for (int y = index_within(centre.y - radii.y, target.height); y < bottom; ++y) {
        const float down = (static_cast<float>(y) + 0.5F - centre.y) / radii.y;
        const float room = saturate(1 - down * down);
        const float half = std::sqrt(room) * radii.x;
        const int right = index_within(centre.x + half + 1, target.width);
        Pixel* const row = row_of(target, y);
        for (int x = index_within(centre.x - half, target.width); x < right; ++x) {
            const float across = (static_cast<float>(x) + 0.5F - centre.x) * inverse_radius;
            const float t = saturate(room - across * across);
            row[x] = blended(row[x], light, weight_of(t * t * t * colour.alpha));
        }
    }
}

} // namespace chimp::draw
