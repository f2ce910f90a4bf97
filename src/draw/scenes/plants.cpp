#include "motifs.hpp"

namespace chimp::draw::motif {
namespace {

constexpr float upwards = -pi / 2;

/// Draws a stem with leaflets on both sides, or a single blade if it is too small to show them.
void frond(const Pen& pen, Point from, Point control, Point to, float breadth) {
    const float span = length(control - from) + length(to - control);
    const int pairs = pen.piece_count(span, 5, 0, 17);
    if (pairs < 6) {
        pen.blade(from, control, to, breadth * 1.1F);
        return;
    }
    pen.stem(from, control, to, breadth * 0.1F, breadth * 0.03F);
    const float width = span / static_cast<float>(pairs) * 0.72F;
    for (int pair = 2; pair <= pairs; ++pair) {
        const float t = fraction(pair, pairs);
        const Point stalk = bezier_point(from, control, to, t);
        const float angle = bezier_angle(from, control, to, t);
        const float reach = breadth * (0.3F + 0.8F * std::sin(pi * (0.1F + 0.88F * t)));
        for (const float side : {-1.0F, 1.0F}) {
            pen.leaf(stalk, angle + side * between(1.1F, 0.45F, t), reach, width);
        }
    }
}

void flower(const Pen& pen, Point centre, float radius) {
    for (int petal = 0; petal < 5; ++petal) {
        pen.disc(centre + unit_vector(2 * pi * fraction(petal, 5)) * (radius * 0.62F),
                 radius * 0.42F);
    }
}

/// Draws a twig with leaves on alternate sides, some of them in the trim colour.
void leafy_twig(const Pen& pen, Rng& rng, Point from, Point control, Point to, int leaves,
                float size) {
    pen.stem(from, control, to, size * 0.11F, size * 0.05F);
    for (int i = 1; i <= leaves; ++i) {
        const float t = fraction(i, leaves);
        const float aside = i == leaves ? 0 : rng(0.6F, 1.1F) * (i % 2 == 0 ? 1.0F : -1.0F);
        const float span = size * rng(0.8F, 1.15F);
        (rng(0, 1) < 0.35F ? pen.trim() : pen)
            .leaf(bezier_point(from, control, to, t), bezier_angle(from, control, to, t) + aside,
                  span, span * 0.48F);
    }
}

void mushroom(const Pen& pen) {
    pen.stem({0, 0.1F}, {-0.05F, -0.3F}, {0, -0.62F}, 0.24F, 0.15F);
    Points cap = bezier({-0.48F, -0.56F}, {-0.42F, -1}, {0, -1});
    for (const Points& more : {bezier({0, -1}, {0.42F, -1}, {0.48F, -0.56F}),
                               bezier({0.48F, -0.56F}, {0, -0.44F}, {-0.48F, -0.56F})}) {
        cap.insert(cap.end(), more.begin(), more.end());
    }
    pen.trim().polygon(std::move(cap));
    pen.detail().oval({-0.22F, -0.72F}, {0.075F, 0.06F});
    pen.detail().oval({0.03F, -0.86F}, {0.08F, 0.055F});
    pen.detail().oval({0.25F, -0.68F}, {0.06F, 0.05F});
}

void palm_crown(const Pen& pen, Rng& rng, Point top) {
    pen.disc(top + Point{-0.018F, 0.025F}, 0.024F);
    pen.disc(top + Point{0.022F, 0.03F}, 0.022F);
    for (int i = 0; i <= 7; ++i) {
        const Point direction =
            unit_vector(between(-3.5F, 0.36F, fraction(i, 7)) + rng(-0.1F, 0.1F)) *
            rng(0.33F, 0.41F);
        frond(pen, top, top + direction * 0.6F + Point{0, -0.06F}, top + direction + Point{0, 0.1F},
              0.07F);
    }
}

} // namespace

void trunk(const Pen& pen, Rng& rng) {
    const float width = rng(0.06F, 0.1F);
    const Point bend{rng(-0.08F, 0.08F), -1};
    const Point top{rng(-0.15F, 0.15F), -3};
    pen.stem({0, 0.1F}, bend, top, width, width * 0.5F);
    for (const float side : {-1.0F, 1.0F}) {
        const float edge = side * width * 0.44F;
        Points root = bezier({edge + bend.x * 0.3F, -0.26F}, {edge, 0}, {edge * 4.2F, 0.05F});
        root.insert(root.end(), {{0, 0.12F}, {bend.x * 0.3F, -0.26F}});
        pen.polygon(std::move(root));
        const Point fork = bezier_point({0, 0.1F}, bend, top, rng(0.25F, 0.5F));
        pen.stem(fork, fork + Point{side * 0.17F, -0.13F},
                 fork + Point{side * rng(0.2F, 0.34F), -0.75F}, width * 0.4F, 0.004F);
    }
    pen.trim().blade({width * 0.34F, -0.04F}, bend + Point{width * 0.3F, 0}, top, width * 0.2F);
}

void great_tree(const Pen& pen, Rng& rng) {
    pen.stem({0, 0.02F}, {0, -1}, {0, -3}, 0.15F, 0.07F);
    for (const float side : {-1.0F, 1.0F}) {
        const Pen local = pen.within({}, side);
        Points root = bezier({0.068F, -0.24F}, {0.072F, 0}, {0.21F, 0.03F});
        root.insert(root.end(), {{0.07F, 0.025F}, {0, 0.045F}, {0, -0.24F}});
        local.polygon(std::move(root));
        const float fork = rng(-0.74F, -0.62F);
        local.stem({0.02F, fork}, {0.2F, fork - 0.1F}, {0.26F, fork - 1.6F}, 0.075F, 0.02F);
    }
    for (int i = 0; i < 60; ++i) {
        const Point from{rng(-0.052F, 0.052F), -0.035F * static_cast<float>(i)};
        (from.x > 0 ? pen.trim() : pen.detail()).leaf(from, upwards, rng(0.08F, 0.2F), 0.008F);
    }
}

void old_tree(const Pen& pen, Rng& rng) {
    const Point fork{0.03F, -0.55F};
    pen.stem({0, 0.1F}, {-0.07F, -0.25F}, fork, 0.17F, 0.095F);
    pen.stem({-0.02F, -0.2F}, {0.02F, 0.02F}, {0.26F, 0.05F}, 0.1F, 0.02F);
    pen.stem({-0.02F, -0.2F}, {-0.06F, 0.02F}, {-0.26F, 0.05F}, 0.1F, 0.02F);
    pen.disc(fork, 0.047F);
    for (const Point end :
         {Point{0.72F, -0.9F}, {0.36F, -1.1F}, {-0.05F, -1.15F}, {-0.4F, -0.9F}}) {
        const Point control{fork.x + end.x * 0.25F, between(fork.y, end.y, 0.85F)};
        pen.stem(fork, control, end, 0.075F, 0.008F);
        for (int i = 3; i <= 9; ++i) {
            const Point at = bezier_point(fork, control, end, fraction(i, 9));
            const Point twig{rng(0.02F, 0.14F), rng(-0.14F, 0.02F)};
            leafy_twig(pen, rng, at, at + Point{twig.x * 0.3F, twig.y}, at + twig, 4, 0.04F);
            pen.trim().blade(at, at + Point{0.01F, 0.06F}, at + Point{0, rng(0.06F, 0.24F)},
                             0.009F);
        }
    }
}

void treetop(const Pen& pen, Rng& rng) {
    const Point radii{rng(0.75F, 1.05F), rng(0.55F, 0.8F)};
    pen.oval({}, radii);
    for (int i = 0; i <= 8; ++i) {
        const Point direction = unit_vector(-pi * fraction(i, 8));
        pen.disc(Point{direction.x * radii.x, direction.y * radii.y} * 0.88F, rng(0.17F, 0.3F));
    }
}

void flat_tree(const Pen& pen, Rng& rng) {
    const Point fork{rng(-0.06F, 0.06F), -0.45F};
    pen.stem({0, 0.3F}, {0.04F, -0.2F}, fork, 0.08F, 0.05F);
    for (const float x : {-0.3F, 0.02F, 0.3F}) {
        const Point end{x, rng(-0.72F, -0.62F) - (0.3F - std::abs(x)) * 0.6F};
        pen.stem(fork, {x * 0.8F, -0.5F}, end, 0.045F, 0.02F);
        pen.oval(end, {0.25F, 0.06F});
        for (const float aside : {-0.12F, 0.0F, 0.12F}) {
            pen.oval(end + Point{aside, -0.04F}, {0.1F, rng(0.05F, 0.09F)});
        }
    }
}

void foliage(const Pen& pen, Rng& rng) {
    pen.oval({}, {0.72F, 0.5F});
    const int leaves = pen.piece_count(1, 1, 10, 26);
    for (int i = 0; i < leaves; ++i) {
        const float angle = 2 * pi * fraction(i, leaves);
        const Point stalk{unit_vector(angle).x * 0.64F, unit_vector(angle).y * 0.43F};
        const float span = rng(0.24F, 0.4F);
        pen.leaf(stalk, angle + rng(-0.6F, 0.6F), span, 0.15F);
        if (i % 3 == 0) {
            const Point inner = stalk * rng(0.4F, 0.9F);
            pen.trim().leaf(inner, angle + rng(-0.6F, 0.6F), 0.26F, 0.12F);
        }
    }
}

void bough(const Pen& pen, Rng& rng) {
    const Point control{0.45F, 0.06F};
    const Point tip{1, -0.16F};
    pen.stem({-0.1F, 0}, control, tip, 0.085F, 0.008F);
    for (int i = 2; i <= 10; ++i) {
        const Point at = bezier_point({-0.1F, 0}, control, tip, fraction(i, 10));
        const Point twig{rng(0.12F, 0.24F), rng(0.08F, 0.2F) * (i % 2 == 0 ? -1.0F : 0.7F)};
        leafy_twig(pen, rng, at, at + Point{twig.x * 0.3F, twig.y * 0.8F}, at + twig, 6, 0.085F);
        if (i % 3 != 0) {
            flower(pen.detail(), at + twig * 0.6F, 0.02F);
        }
    }
}

void vine(const Pen& pen, Rng& rng) {
    const Point control{rng(-0.1F, 0.1F), 0.4F};
    const Point tip{rng(-0.04F, 0.04F), rng(0.45F, 1)};
    leafy_twig(pen, rng, {}, control, tip, static_cast<int>(tip.y * 15), 0.095F);
    flower(pen.detail(), bezier_point({}, control, tip, rng(0.6F, 0.95F)), 0.03F);
}

void palm(const Pen& pen, Rng& rng) {
    const Point top{rng(0.04F, 0.2F), -0.8F};
    pen.stem({0, 0.2F}, {-0.04F, -0.4F}, top, 0.05F, 0.026F);
    palm_crown(pen, rng, top);
}

void tall_palm(const Pen& pen, Rng& rng) {
    const Point top{0.02F, -0.36F};
    pen.stem({0, 6}, {0, 3}, {}, 0.16F, 0.055F);
    pen.stem({}, {0, -0.2F}, top, 0.055F, 0.035F);
    palm_crown(pen, rng, top);
}

void fern(const Pen& pen, Rng& rng) {
    for (int i = 0; i <= 5; ++i) {
        const float angle = upwards + between(-1.05F, 1.05F, fraction(i, 5)) + rng(-0.1F, 0.1F);
        const Point direction = unit_vector(angle) * rng(0.8F, 1.05F);
        frond(pen, {}, {direction.x * 0.4F, direction.y * 0.9F},
              {direction.x * 1.15F, direction.y + std::abs(direction.x) * 0.15F}, 0.12F);
    }
}

void big_leaves(const Pen& pen, Rng& rng) {
    for (int i = 0; i <= 4; ++i) {
        const float angle = upwards + between(-1.15F, 1.15F, fraction(i, 4)) + rng(-0.1F, 0.1F);
        const Pen local = pen.within({}, rng(0.78F, 1.05F), angle);
        const Point control{0.62F, angle < upwards ? 0.09F : -0.09F};
        local.stem({}, {0.15F, 0}, {0.32F, 0}, 0.025F, 0.02F);
        local.blade({0.25F, 0}, control, {1, 0}, 0.3F);
        local.trim().stem({0.27F, 0}, control, {0.95F, 0}, 0.014F, 0.003F);
        for (int vein = 1; vein <= 5; ++vein) {
            const Point at = bezier_point({0.25F, 0}, control, {1, 0}, fraction(vein, 8));
            const float span = 0.17F - 0.012F * static_cast<float>(vein);
            local.trim().leaf(at, -0.8F, span, 0.009F);
            local.trim().leaf(at, 0.8F, span, 0.009F);
        }
    }
}

void grass(const Pen& pen, Rng& rng) {
    for (int i = -2; i <= 2; ++i) {
        const float x = static_cast<float>(i) * 0.1F;
        const Point tip{x * 2.6F + rng(-0.15F, 0.15F), rng(-1, -0.45F)};
        pen.stem({x, 0.2F}, {x, tip.y * 0.6F}, tip, 0.11F, 0);
    }
}

void reeds(const Pen& pen, Rng& rng) {
    grass(pen.within({}, 0.6F), rng);
    for (const float x : {-0.2F, 0.03F, 0.24F}) {
        const Point top{x, rng(-1, -0.7F)};
        pen.stem({x * 0.3F, 0.1F}, {x * 0.4F, -0.4F}, top, 0.022F, 0.012F);
        pen.trim().within(top, 1, x * 0.9F).oval({0, 0.06F}, {0.028F, 0.1F});
    }
}

void pine(const Pen& pen, Rng& rng) {
    pen.box({-0.025F, -0.2F, 0.05F, 0.4F});
    for (int tier = 0; tier < 5; ++tier) {
        const float top = -1 + 0.155F * static_cast<float>(tier);
        const float half = 0.1F + 0.048F * static_cast<float>(tier) + rng(-0.012F, 0.012F);
        const Pen local = pen.within({0, top});
        local.polygon({{0, tier == 0 ? 0 : -0.08F},
                       {half * 0.5F, 0.14F},
                       {half, 0.26F},
                       {half * 0.5F, 0.245F},
                       {0, 0.28F},
                       {-half * 0.5F, 0.245F},
                       {-half, 0.26F},
                       {-half * 0.5F, 0.14F}});
        for (const float side : {-1.0F, 1.0F}) {
            local.trim().blade({side * half * 0.15F, tier == 0 ? 0.04F : 0.125F},
                               {side * half * 0.45F, 0.19F}, {side * half, 0.25F}, 0.04F);
        }
    }
}

void mushrooms(const Pen& pen, Rng& rng) {
    mushroom(pen.within({}, 1, rng(-0.1F, 0.1F)));
    mushroom(pen.within({0.62F, 0}, rng(0.45F, 0.55F), 0.25F));
    mushroom(pen.within({-0.55F, 0}, rng(0.3F, 0.42F), -0.3F));
}

} // namespace chimp::draw::motif
