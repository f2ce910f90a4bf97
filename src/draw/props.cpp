#include "items.hpp"

// This file draws the chimp's banana and branch, and the hand that demonstrates a drag.

namespace chimp::draw {
namespace {

constexpr Point banana_foot{-0.43F, 0.26F};
constexpr Point banana_neck{0.31F, -0.25F};

/// The banana is plump and blunt so that it is not mistaken for the moon that marks black balls.
Shape banana_flesh() {
    const Point middle{0.08F, 0.19F};
    return taper(bezier(middle, {-0.14F, 0.36F}, banana_foot), 0.3F, 0.11F) |
           taper(bezier(middle, {0.28F, 0.035F}, banana_neck), 0.3F, 0.14F);
}

Shape banana_stalk() {
    return line({banana_neck, {0.31F, -0.36F}, {0.36F, -0.45F}}, 0.085F);
}

/// Returns a hand that is 1 unit high, with its fingertip at (0, 0).
Shape pointing_hand() {
    Shape hand = line({{0, 0.07F}, {0, 0.6F}}, 0.17F) | rounded({-0.085F, 0.46F, 0.6F, 0.5F}, 0.2F);
    for (const float knuckle : {1.0F, 2.0F, 3.0F}) {
        const float x = 0.147F * knuckle;
        hand = std::move(hand) | line({{x, 0.36F + 0.045F * knuckle}, {x, 0.7F}}, 0.15F);
    }
    return smooth_union(std::move(hand), line({{-0.22F, 0.57F}, {0.02F, 0.83F}}, 0.16F), 0.04F);
}

} // namespace

void draw_green_leaf(const Canvas& canvas) {
    canvas.fill(disc({0.5F, 0.52F}, 0.72F) & disc({0.5F, -0.52F}, 0.72F),
                linear({0, 0}, rgb(0x2C7A4B), {1, 0}, rgb(0x62B970)));
    canvas.fill(taper({{0, 0}, {0.8F, 0}}, 0.05F, 0.01F), rgb(0x235F3B));
}

Shape banana_shape() {
    return banana_flesh() | banana_stalk();
}

void draw(const Canvas& canvas, const ui::Banana& banana) {
    const Canvas local = canvas.within(banana.centre, banana.size, banana.angle);
    const Rgba peel = local.palette().accent;
    const Rgba brown = rgb(0x7A5212);
    local.fill(grown(banana_shape(), std::max(0.022F, local.pixel())), brown);
    local.fill(banana_stalk(), rgb(0x9CB53A));
    local.fill(banana_flesh(), lighter(peel, 0.15F));
    local.fill(banana_flesh() - placed(banana_flesh(), {-0.06F, -0.085F}), rgb(0xF2AE1C));
    local.fill(disc(banana_foot, 0.058F), brown);
}

void draw(const Canvas& canvas, const ui::Branch& branch) {
    const float side = branch.root.x < branch.tip.x ? -1 : 1;
    const float reach = std::abs(branch.root.x - branch.tip.x) / branch.width;
    const auto at = [&](float out, float down) {
        return branch.tip + Point{side * out, down} * branch.width;
    };
    const auto leaf = [&](Point stalk, float angle, float size) {
        draw_green_leaf(canvas.within(stalk, size * branch.width, side > 0 ? angle : pi - angle));
    };
    const Shape bough =
        taper(bezier(at(0, 0.5F), at(0.4F * reach, 0.1F), at(reach, 0.5F + 0.03F * reach)),
              0.7F * branch.width, 1.5F * branch.width);
    leaf(at(0.2F, 0.4F), -2.5F, 2.3F);
    leaf(at(0.2F, 0.6F), 2.75F, 1.8F);
    leaf(at(11.6F, 0.4F), -1.15F, 2.2F);
    canvas.fill(bough, rgb(0x4E3320));
    canvas.fill(bough & placed(bough, {0, -0.4F * branch.width}), rgb(0x6F4A2C));
}

void draw(const Canvas& canvas, const ui::GhostHand& hand) {
    const float pressure = saturate(hand.pressure);
    const Rgba ink = faded(canvas.palette().ink, 0.75F * hand.opacity);
    canvas.fill(ring(hand.fingertip, hand.size * 0.2F * pressure, hand.size * 0.045F),
                faded(white, 0.9F * pressure * hand.opacity));
    const Canvas local =
        canvas.within(hand.fingertip, hand.size * (1.12F - 0.12F * pressure), -0.4F);
    local.blur(placed(pointing_hand(), Point{0.02F, 0.09F} * (1.3F - pressure)),
               faded(black, 0.2F * hand.opacity), 0.1F);
    local.fill(pointing_hand(), faded(white, 0.92F * hand.opacity));
    local.fill(outline(pointing_hand(), local.line_width(0.025F)), ink);
}

} // namespace chimp::draw
