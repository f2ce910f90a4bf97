#include "damage.hpp"

#include <span>

namespace chimp::draw {
namespace {

/// Damage is tracked on a grid of square patches, each this many pixels wide.
constexpr int patch_side = 16;

/// A command is sought this far ahead in the old list. A miss costs only a needless repaint.
constexpr std::ptrdiff_t match_window = 512;

class DamageGrid {
public:
    explicit DamageGrid(Area whole)
        : whole_(whole), columns_(patches_covering(whole.width)),
          rows_(patches_covering(whole.height)),
          damaged_(static_cast<std::size_t>(columns_) * rows_) {}

    void mark(Area area) {
        const Area shown = overlap(area, whole_);
        const int first = shown.x / patch_side;
        for (int row = shown.y / patch_side; row < patches_covering(shown.bottom()); ++row) {
            std::ranges::fill(run(row, first, patches_covering(shown.right()) - first), 1);
        }
    }

    /// Merges the damaged patches into rectangles, first along a row and then downwards.
    std::vector<Area> take_areas() {
        std::vector<Area> areas;
        for (int row = 0; row < rows_; ++row) {
            for (int column = 0; column < columns_; ++column) {
                if (run(row, column, 1).front() != 0) {
                    areas.push_back(take_area(row, column));
                }
            }
        }
        return areas;
    }

private:
    static int patches_covering(int pixel) { return (pixel + patch_side - 1) / patch_side; }

    std::span<std::uint8_t> run(int row, int column, int count) {
        return {damaged_.data() + row * columns_ + column, static_cast<std::size_t>(count)};
    }

    int count_damaged(int row, int column, int most) {
        const auto patches = run(row, column, most);
        return static_cast<int>(std::ranges::find(patches, 0) - patches.begin());
    }

    Area take_area(int top, int column) {
        const int count = count_damaged(top, column, columns_ - column);
        int row = top;
        for (; row < rows_ && count_damaged(row, column, count) == count; ++row) {
            std::ranges::fill(run(row, column, count), 0);
        }
        return overlap(whole_, {column * patch_side, top * patch_side, count * patch_side,
                                (row - top) * patch_side});
    }

    Area whole_;
    int columns_;
    int rows_;
    std::vector<std::uint8_t> damaged_;
};

} // namespace

// Commands that both lists have in the same order paint the same pixels. The rest are damage.
std::vector<Area> damage_between(const DisplayList& before, const DisplayList& after, Area whole) {
    DamageGrid patches(whole);
    auto old = before.begin();
    for (const auto& command : after) {
        const auto limit = old + std::min(match_window, before.end() - old);
        const auto match = std::find_if(
            old, limit, [&](const auto& other) { return other == command || *other == *command; });
        if (match == limit) {
            patches.mark(command->area);
            continue;
        }
        for (; old != match; ++old) {
            patches.mark((*old)->area);
        }
        ++old;
    }
    for (; old != before.end(); ++old) {
        patches.mark((*old)->area);
    }
    return patches.take_areas();
}

} // namespace chimp::draw
