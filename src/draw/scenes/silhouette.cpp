#include "silhouette.hpp"

#include "raster/blend.hpp"

#include <array>
#include <bit>
#include <utility>

namespace chimp::draw {
namespace {

/// Each row rounds its colour differently, which keeps the sky's gradient from showing bands.
constexpr std::array row_dither{0.125F, 0.625F, 0.375F, 0.875F};

/// Clamps a coordinate to the range from 0 to `size` before converting it to an integer.
int index_within(float coordinate, int size) {
    return static_cast<int>(std::clamp(coordinate, 0.0F, static_cast<float>(size)));
}

/// Sums the changes of coverage along a row. A bitset marks them, so the spans between are cheap.
class CoverageAccumulator {
public:
    explicit CoverageAccumulator(int width)
        : width_(width), changes_(static_cast<std::size_t>(width) + 1),
          changed_bits_(changes_.size() / word_bits + 1) {}

    void change(int column, float by) {
        const auto at = static_cast<std::size_t>(column);
        changes_[at] += by;
        changed_bits_[at / word_bits] |= std::uint64_t{1} << at % word_bits;
    }

    /// Paints the row, and resets the accumulator for the next one.
    void fill(Pixel* row, Pixel colour, float opacity) {
        float coverage = 0;
        Pixel weight = 0;
        std::size_t start = 0;
        for (std::size_t word = 0; word < changed_bits_.size(); ++word) {
            for (std::uint64_t& bits = changed_bits_[word]; bits != 0; bits &= bits - 1) {
                const std::size_t at =
                    word * word_bits + static_cast<std::size_t>(std::countr_zero(bits));
                coverage += std::exchange(changes_[at], 0.0F);
                const Pixel next = weight_of(saturate(coverage) * opacity);
                if (next != weight) {
                    fill_span(row + start, row + at, colour, std::exchange(weight, next));
                    start = at;
                }
            }
        }
        fill_span(row + start, row + width_, colour, weight);
    }

private:
    static constexpr std::size_t word_bits = 64;

    int width_;
    std::vector<float> changes_;
    std::vector<std::uint64_t> changed_bits_;
};

} // namespace

Silhouette::Silhouette(int width, int height)
    : width_(width), rows_(static_cast<std::size_t>(height)) {}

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
    if (to.y - from.y < 1e-6F) {
        return;
    }
    const int height = static_cast<int>(rows_.size());
    const float dx_per_dy = (to.x - from.x) / (to.y - from.y);
    const auto x_at = [&](float y) {
        return std::clamp(from.x + (y - from.y) * dx_per_dy, 0.0F, static_cast<float>(width_));
    };
    for (int y = index_within(from.y, height); y < height && static_cast<float>(y) < to.y; ++y) {
        const float top = std::max(from.y, static_cast<float>(y));
        const float bottom = std::min(to.y, static_cast<float>(y + 1));
        const float first = x_at(top);
        const float last = x_at(bottom);
        add_in_row(rows_[static_cast<std::size_t>(y)], std::min(first, last), std::max(first, last),
                   (bottom - top) * sign);
    }
}

void Silhouette::add_in_row(std::vector<EdgeFragment>& row, float left, float right,
                            float height) const {
    const int first = std::min(static_cast<int>(left), width_ - 1);
    if (right <= static_cast<float>(first + 1)) {
        row.push_back({first, height, (left + right) / 2 - static_cast<float>(first)});
        return;
    }
    const float slope = height / (right - left);
    for (int column = first; static_cast<float>(column) < right; ++column) {
        const float from = saturate(left - static_cast<float>(column));
        const float to = saturate(right - static_cast<float>(column));
        row.push_back({column, (to - from) * slope, (from + to) / 2});
    }
}

void Silhouette::fill(Target target, const Shading& shading, int rise) const {
    CoverageAccumulator coverage(width_);
    for (int y = 0; y + rise < target.height; ++y) {
        const std::vector<EdgeFragment>& row = rows_[static_cast<std::size_t>(y + rise)];
        if (row.empty()) {
            continue;
        }
        for (const EdgeFragment fragment : row) {
            coverage.change(fragment.column, fragment.height * (1 - fragment.middle));
            coverage.change(fragment.column + 1, fragment.height * fragment.middle);
        }
        const float down = static_cast<float>(y) + 0.5F - shading.origin.y;
        const float t = shading.extent.y == 0 ? 0 : saturate(down / shading.extent.y);
        const Rgba colour = between(shading.first, shading.last, t);
        const float rounding = row_dither.at(static_cast<std::size_t>(y) % row_dither.size());
        coverage.fill(row_of(target, y), opaque_pixel(colour, rounding), colour.alpha);
    }
}

void Silhouette::clear() {
    for (std::vector<EdgeFragment>& row : rows_) {
        row.clear();
    }
}

void fill_glow(Target target, Point centre, Point radii, Rgba colour) {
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
