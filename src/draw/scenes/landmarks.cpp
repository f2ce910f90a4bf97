#include "motifs.hpp"

namespace chimp::draw::motif {
namespace {

/// Returns a line of `steps` segments whose inner points are moved at random by up to `jitter`.
Points jagged_line(Rng& rng, Point from, Point to, int steps, Point jitter) {
    Points path{from};
    for (int step = 1; step < steps; ++step) {
        path.push_back(between(from, to, fraction(step, steps)) +
                       Point{rng(-jitter.x, jitter.x), rng(-jitter.y, jitter.y)});
    }
    path.push_back(to);
    return path;
}

/// Returns the polygon that runs along the first line and back along the second.
Points polygon_between(Points first, const Points& second) {
    first.insert(first.end(), second.rbegin(), second.rend());
    return first;
}

void icicle(const Pen& pen, Point top, float width, float span) {
    pen.polygon({top - Point{width / 2, 0}, top + Point{width / 2, 0}, top + Point{0, span}});
}

/// Draws a block of stone with a lit top edge and a shaded bottom edge.
void stone_block(const Pen& pen, Rect block) {
    pen.box(block);
    pen.trim().box({block.x, block.y, block.width, block.height * 0.16F});
    pen.detail().box(
        {block.x, block.bottom() - block.height * 0.14F, block.width, block.height * 0.14F});
}

void column(const Pen& pen, Rng& rng, float x, int drums) {
    stone_block(pen, {x - 0.11F, -0.08F, 0.22F, 0.08F});
    pen.box({x - 0.11F, 0, 0.22F, 0.3F});
    for (int drum = 1; drum <= drums; ++drum) {
        const Rect block{x - 0.075F + rng(-0.008F, 0.008F),
                         -0.08F - 0.15F * static_cast<float>(drum), 0.15F, 0.15F};
        pen.box(block);
        pen.trim().box({block.right() - 0.035F, block.y + 0.008F, 0.035F, 0.142F});
        pen.detail().box({block.x, block.bottom() - 0.008F, block.width, 0.008F});
    }
}

} // namespace

void peak(const Pen& pen, Rng& rng) {
    const Point top = ui::landmark::mountain_peak;
    const Points left = jagged_line(rng, top, {-1.45F, 0.3F}, 10, {0.06F, 0.03F});
    const Points right = jagged_line(rng, top, {1.35F, 0.3F}, 10, {0.06F, 0.03F});
    pen.polygon(polygon_between(left, right));

    Points snow(left.begin(), left.begin() + 4);
    for (int i = 1; i < 10; ++i) {
        const float drop = i % 2 == 0 ? rng(0.02F, 0.16F) : rng(-0.1F, -0.02F);
        snow.push_back(between(left[3], right[3], fraction(i, 10)) + Point{0, drop});
    }
    pen.trim().polygon(polygon_between(snow, {right.begin(), right.begin() + 4}));
    pen.detail().polygon(
        polygon_between(left, jagged_line(rng, top, {0.1F, 0.3F}, 9, {0.09F, 0.02F})));
}

void crag(const Pen& pen, Rng& rng) {
    const float half = rng(0.09F, 0.14F);
    const Points left = jagged_line(rng, {-half, -0.86F}, {-half * 2, 0.3F}, 10, {0.02F, 0.03F});
    const Points right = jagged_line(rng, {half, -0.88F}, {half * 2, 0.3F}, 10, {0.02F, 0.03F});
    pen.polygon(polygon_between(left, right));
    pen.trim().polygon(
        polygon_between({right.begin(), right.begin() + 8},
                        jagged_line(rng, {half * 0.3F, -0.84F}, right[7], 7, {0.025F, 0})));
    treetop(pen.within({0, -0.87F}, half * 1.05F), rng);
    flat_tree(pen.within({rng(-0.05F, 0.05F), -0.92F}, 0.19F), rng);
    treetop(pen.within(left[3], 0.045F), rng);
    treetop(pen.within(left[5], 0.055F), rng);
}

void cliff(const Pen& pen, Rng& rng) {
    using ui::landmark::cliff_shelf, ui::landmark::cliff_top;
    for (const float side : {-1.0F, 1.0F}) {
        const Pen local = pen.within({}, side);
        const float shelf = side < 0 ? cliff_shelf : cliff_shelf - 0.1F;
        local.polygon({{0, -0.96F},
                       {0.2F, -0.97F},
                       {0.26F, -1.02F},
                       {0.6F, -1},
                       {0.66F, -0.9F},
                       {0.68F, shelf},
                       {0.98F, shelf + 0.03F},
                       {1.06F, shelf + 0.2F},
                       {1.1F, -0.2F},
                       {1.5F, -0.1F},
                       {1.7F, 0.3F},
                       {0, 0.3F}});
        for (const float x : {0.33F, 0.47F, 0.6F, 0.8F, 0.95F}) {
            const float top = (x < 0.7F ? -0.9F : shelf + 0.1F) + rng(0, 0.12F);
            local.trim().polygon({{x, top},
                                  {x + 0.05F, top + 0.12F},
                                  {x + 0.02F, top + rng(0.35F, 0.6F)},
                                  {x - 0.015F, top + 0.2F}});
        }
        for (const Rect ledge :
             {Rect{0.22F, cliff_top, 0.42F, 0}, Rect{0.66F, shelf + 0.01F, 0.35F, 0}}) {
            local.detail().oval(ledge.centre(), {ledge.width / 2, 0.026F});
            for (int i = 1; i < 9; ++i) {
                icicle(local.detail(), {ledge.x + ledge.width * fraction(i, 9), ledge.y}, 0.04F,
                       rng(0.05F, 0.15F));
            }
            pine(local.within(ledge.centre(), rng(0.2F, 0.28F)), rng);
            pine(local.within(ledge.centre() + Point{0.12F, 0}, 0.16F), rng);
        }
    }
}

void waterfall(const Pen& pen, Rng& rng) {
    pen.polygon(polygon_between(bezier({-0.2F, -0.97F}, {-0.26F, -0.9F}, {-0.27F, 0}),
                                bezier({0.2F, -0.97F}, {0.26F, -0.9F}, {0.27F, 0})));
    for (const float top : {-0.97F, -0.66F, -0.36F}) {
        for (int i = -4; i <= 4; ++i) {
            const Point start{static_cast<float>(i) * (0.056F + top * 0.01F),
                              top + (top < -0.9F ? 0.01F : rng(-0.05F, 0.05F))};
            pen.trim().disc(start, 0.027F);
            icicle(pen.trim(), start, 0.054F, rng(0.14F, 0.32F));
            pen.detail().leaf(start + Point{0.025F, 0.08F}, pi / 2, rng(0.1F, 0.22F), 0.012F);
        }
    }
    for (int i = -4; i <= 4; ++i) {
        pen.trim().oval({static_cast<float>(i) * 0.08F, 0}, {0.08F, rng(0.03F, 0.075F)});
    }
}

void pond(const Pen& pen, Rng& rng) {
    pen.oval({}, {1, 0.13F});
    for (int i = 0; i < 14; ++i) {
        const Point centre{rng(-0.55F, 0.55F), between(-0.095F, 0.095F, fraction(i, 13))};
        pen.trim().oval(centre, {rng(0.04F, 0.18F), 0.0035F});
    }
}

void pyramid(const Pen& pen, Rng& /*rng*/) {
    pen.box({-0.85F, 0, 1.7F, 0.3F});
    for (int tier = 0; tier < 6; ++tier) {
        const float half = 0.8F - 0.108F * static_cast<float>(tier);
        const float top = ui::landmark::pyramid_tier * static_cast<float>(tier + 1);
        const float bottom = top - ui::landmark::pyramid_tier;
        const float stair = half * 0.1F + 0.06F;
        pen.polygon({{-half, bottom}, {0.035F - half, top}, {half - 0.035F, top}, {half, bottom}});
        for (const float side : {-1.0F, 1.0F}) {
            const Pen local = pen.within({}, side);
            local.box({0, top, half - 0.015F, 0.02F});
            local.trim().box({stair, top, half - 0.015F - stair, 0.02F});
            local.detail().box({stair, top + 0.02F, half - 0.035F - stair, 0.018F});
        }
    }
    for (int step = 0; step < 24; ++step) {
        const float half = between(0.125F, 0.07F, fraction(step, 24));
        pen.trim().box({-half, -0.03F * static_cast<float>(step + 1), 2 * half, 0.019F});
    }
    pen.box({-0.17F, -0.89F, 0.34F, 0.17F});
    stone_block(pen, {-0.2F, -0.94F, 0.4F, 0.055F});
    stone_block(pen, {-0.11F, -1, 0.22F, 0.06F});
    pen.detail().box({-0.04F, -0.85F, 0.08F, 0.13F});
    pen.detail().box({-0.13F, -0.84F, 0.04F, 0.07F});
    pen.detail().box({0.09F, -0.84F, 0.04F, 0.07F});
}

void tower(const Pen& pen, Rng& /*rng*/) {
    pen.box({-0.3F, -0.14F, 0.6F, 0.5F});
    for (int tier = 0; tier < 7; ++tier) {
        const float t = fraction(tier, 7);
        const float half = 0.19F * (1 - t * t);
        const float top = -0.34F - 0.62F * t;
        pen.box({-half, top, 2 * half, 0.22F});
        pen.box({-half - 0.022F, top, 2 * half + 0.044F, 0.028F});
    }
    pen.polygon({{-0.03F, -0.86F}, {0, -1.04F}, {0.03F, -0.86F}});
}

void ruin(const Pen& pen, Rng& rng) {
    column(pen, rng, -0.25F, 5);
    column(pen, rng, 0.25F, 5);
    column(pen, rng, 0.68F, 2);
    stone_block(pen, {-0.4F, ui::landmark::ruin_lintel, 0.8F, 0.09F});
    stone_block(pen, {-0.34F, -1, 0.42F, 0.08F});
    stone_block(pen.within({0.92F, 0}, 1, 0.25F), {-0.1F, -0.1F, 0.2F, 0.16F});
    for (const float x : {-0.38F, -0.08F, 0.1F, 0.38F}) {
        const Point tip{x + rng(-0.02F, 0.02F), rng(-0.65F, -0.4F)};
        pen.stem({x, -0.85F}, {x + 0.02F, -0.75F}, tip, 0.008F, 0.005F);
        for (int i = 1; i <= 6; ++i) {
            pen.leaf(between(Point{x, -0.85F}, tip, fraction(i, 6)), i % 2 == 0 ? 0.8F : 2.3F,
                     0.055F, 0.028F);
        }
    }
    fern(pen.within({0.22F, -0.92F}, 0.17F), rng);
}

void cairn(const Pen& pen, Rng& rng) {
    for (int i = 0; i < 4; ++i) {
        const float t = fraction(i, 4);
        pen.oval({rng(-0.02F, 0.02F), -0.36F * t}, {0.2F * (1 - t * 0.8F), 0.06F});
    }
    pen.stem({}, {0, -0.5F}, {0.02F, -1}, 0.026F, 0.016F);
    const Point top{0.02F, -0.96F};
    const Point sag{-0.4F, -0.2F};
    const Point peg{-1.3F, 0.2F};
    pen.stem(top, sag, peg, 0.008F, 0.008F);
    for (int i = 1; i < 11; ++i) {
        const Point from = bezier_point(top, sag, peg, fraction(i, 12) - 0.04F);
        const Point to = bezier_point(top, sag, peg, fraction(i, 12) + 0.03F);
        const Point tip = between(from, to, 0.5F) + Point{rng(0.04F, 0.08F), 0.14F};
        (i % 2 == 0 ? pen.trim() : pen.detail()).polygon({from, to, tip});
    }
}

} // namespace chimp::draw::motif
