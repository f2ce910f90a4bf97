#include "motifs.hpp"

namespace chimp::draw::motif {
namespace {

void rainbow_band(const Pen& pen, float outer, float inner) {
    constexpr int steps = 64;
    Points corners = sampled(steps, [=](float t) { return unit_vector(-pi * t) * outer; });
    for (int step = steps; step >= 0; --step) {
        corners.push_back(unit_vector(-pi * fraction(step, steps)) * inner);
    }
    pen.polygon(std::move(corners));
}

} // namespace

void orb(const Pen& pen, Rng& /*rng*/) {
    pen.disc({}, 1);
}

void moon(const Pen& pen, Rng& /*rng*/) {
    pen.disc({}, 1);
    pen.trim().disc({-0.35F, -0.3F}, 0.24F);
    pen.trim().disc({0.38F, 0.2F}, 0.17F);
    pen.trim().disc({-0.12F, 0.52F}, 0.13F);
    pen.trim().disc({0.3F, -0.52F}, 0.1F);
}

void rays(const Pen& pen, Rng& rng) {
    for (int i = 0; i < 6; ++i) {
        const float angle = between(1.45F, 2.5F, fraction(i, 5)) + rng(-0.05F, 0.05F);
        pen.polygon({{}, unit_vector(angle) * 2, unit_vector(angle + rng(0.04F, 0.11F)) * 2});
    }
}

void rainbow(const Pen& pen, Rng& /*rng*/) {
    rainbow_band(pen, 1, 0.955F);
    rainbow_band(pen.trim(), 0.97F, 0.925F);
    rainbow_band(pen.detail(), 0.94F, 0.895F);
}

void aurora(const Pen& pen, Rng& rng) {
    constexpr int strips = 110;
    const float phase = rng(0, 6);
    for (int i = 0; i < strips; ++i) {
        const float t = fraction(i, strips);
        const float bottom = 0.1F * std::sin(t * 9 + phase) - 0.35F * t;
        const float height = std::sin(pi * t) * rng(0.45F, 0.6F);
        pen.leaf({between(-1.6F, 1.6F, t), bottom}, -1.45F, height, 0.05F);
    }
}

void cumulus(const Pen& pen, Rng& rng) {
    pen.oval({}, {1.3F, 0.35F});
    for (const float x : {-0.8F, -0.3F, 0.25F, 0.8F}) {
        pen.disc({x, -0.1F}, rng(0.5F, 0.75F) - std::abs(x) * 0.3F);
    }
}

void cirrus(const Pen& pen, Rng& rng) {
    for (int i = 0; i < 3; ++i) {
        const Point centre{rng(-0.45F, 0.45F), -0.055F * static_cast<float>(i)};
        pen.oval(centre, {rng(0.7F, 1) - 0.22F * static_cast<float>(i), 0.04F});
    }
}

void birds(const Pen& pen, Rng& rng) {
    for (const Point position :
         {Point{0, 0}, {0.5F, -0.22F}, {0.85F, 0.08F}, {-0.45F, 0.2F}, {1.25F, -0.12F}}) {
        const Pen local = pen.within(position, rng(0.1F, 0.17F)).within({}, 1, rng(-0.3F, 0.2F));
        const float lift = rng(-0.5F, -0.1F);
        for (const float side : {-1.0F, 1.0F}) {
            local.stem({}, {side * 0.4F, lift - 0.3F}, {side, lift}, 0.24F, 0.02F);
        }
        local.disc({0, 0.02F}, 0.13F);
    }
}

} // namespace chimp::draw::motif
