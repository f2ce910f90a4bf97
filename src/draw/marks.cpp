#include "marks.hpp"

#include "items.hpp"

#include <optional>

// Marks are the symbols that identify colours. Each is centred on (0, 0), with a radius of about 1.

namespace chimp::draw {
namespace {

Shape triangle_mark() {
    return polygon({{0, -0.92F}, {0.9F, 0.62F}, {-0.9F, 0.62F}}, 0.16F);
}

Shape circle_mark() {
    return disc({}, 0.9F);
}

Shape square_mark() {
    return square({}, 0.8F, 0.22F);
}

Shape plus_mark() {
    return line({{-0.8F, 0}, {0.8F, 0}}, 0.62F) | line({{0, -0.8F}, {0, 0.8F}}, 0.62F);
}

Shape diamond_mark() {
    return polygon({{0, -1.12F}, {0.68F, 0}, {0, 1.12F}, {-0.68F, 0}}, 0.08F);
}

Shape star_mark() {
    return star(5, 1.12F, 0.48F, 0.1F);
}

Shape heart_mark() {
    return mirrored(taper({{0.48F, -0.3F}, {0, 0.9F}}, 1.16F, 0.2F));
}

Shape waves_mark() {
    const Shape wave =
        line({{-0.88F, 0.16F}, {-0.3F, -0.16F}, {0.3F, 0.16F}, {0.88F, -0.16F}}, 0.42F);
    return placed(wave, {0, -0.44F}) | placed(wave, {0, 0.44F});
}

Shape hoop_mark() {
    return ring({}, 0.8F, 0.44F);
}

Shape dots_mark() {
    return disc({0, -0.62F}, 0.44F) | mirrored(disc({0.62F, 0.46F}, 0.44F));
}

Shape bolt_mark() {
    return polygon({{0.36F, -1.12F},
                    {-0.7F, 0.18F},
                    {-0.08F, 0.18F},
                    {-0.36F, 1.12F},
                    {0.7F, -0.18F},
                    {0.08F, -0.18F}},
                   0.1F);
}

Shape moon_mark() {
    return disc({0.05F, 0}, 1.05F) - disc({0.58F, -0.34F}, 0.84F);
}

Shape cross_mark() {
    return line({{-0.7F, -0.7F}, {0.7F, 0.7F}}, 0.46F) |
           line({{-0.7F, 0.7F}, {0.7F, -0.7F}}, 0.46F);
}

Shape bar_mark() {
    return line({{-0.85F, 0}, {0.85F, 0}}, 0.6F);
}

Shape pillars_mark() {
    return mirrored(line({{0.5F, -0.72F}, {0.5F, 0.72F}}, 0.5F));
}

Shape hourglass_mark() {
    return polygon({{-0.72F, -0.86F}, {0.72F, -0.86F}, {0, 0}}, 0.1F) |
           polygon({{0, 0}, {0.72F, 0.86F}, {-0.72F, 0.86F}}, 0.1F);
}

Shape chevron_mark() {
    return line({{-0.8F, -0.5F}, {0, 0.65F}, {0.8F, -0.5F}}, 0.5F);
}

Shape tee_mark() {
    return line({{-0.72F, -0.62F}, {0.72F, -0.62F}}, 0.5F) | line({{0, -0.62F}, {0, 0.85F}}, 0.5F);
}

Shape arch_mark() {
    return line({{-0.68F, 0.7F},
                 {-0.68F, -0.2F},
                 {-0.36F, -0.68F},
                 {0.36F, -0.68F},
                 {0.68F, -0.2F},
                 {0.68F, 0.7F}},
                0.44F);
}

Shape chequer_mark() {
    return square({-0.45F, -0.45F}, 0.45F, 0.06F) | square({0.45F, 0.45F}, 0.45F, 0.06F);
}

/// White's star has four points, because five would blur into a disc at small sizes.
Shape white_mark() {
    return star(4, 1.2F, 0.42F, 0.08F);
}

struct PrimaryMark {
    Colour primary;
    Shape (*make)();
};

/// A mix shows its primaries' marks in this order. A small circle and square look alike, so the
/// star and moon go between them: cream and sky then also differ in where the star is.
constexpr std::array<PrimaryMark, primaries.size()> primary_marks{{{Colour::red, triangle_mark},
                                                                   {Colour::yellow, circle_mark},
                                                                   {Colour::white, white_mark},
                                                                   {Colour::black, moon_mark},
                                                                   {Colour::blue, square_mark}}};

/// These are in the same order as Palette::tints.
constexpr std::array<Shape (*)(), tint_count> tint_marks{
    triangle_mark, circle_mark,    square_mark,  plus_mark, diamond_mark, star_mark,   heart_mark,
    waves_mark,    dots_mark,      hoop_mark,    bolt_mark, moon_mark,    cross_mark,  bar_mark,
    pillars_mark,  hourglass_mark, chevron_mark, tee_mark,  arch_mark,    chequer_mark};

struct Arrangement {
    float scale;
    std::array<Point, primaries.size()> places;
};

/// The layouts for a ball with one mark, two marks, and so on up to five.
constexpr std::array<Arrangement, primaries.size()> arrangements{{
    {0.46F, {}},
    {0.31F, {{{-0.36F, 0}, {0.37F, 0}}}},
    {0.275F, {{{0, -0.34F}, {-0.33F, 0.28F}, {0.33F, 0.28F}}}},
    {0.26F, {{{-0.31F, -0.29F}, {0.31F, -0.29F}, {-0.31F, 0.31F}, {0.31F, 0.31F}}}},
    {0.215F, {{{-0.51F, -0.12F}, {0, -0.5F}, {0.51F, -0.14F}, {-0.3F, 0.42F}, {0.32F, 0.42F}}}},
}};

/// Ball Sort's balls are often small and have a single mark, so that mark is drawn larger.
constexpr float tint_mark_scale = 0.52F;
constexpr float pulse_swelling = 0.4F;

} // namespace

Shape marks_of(const ui::Paint& paint, Colour pulsing, float pulse) {
    if (const auto* tint = std::get_if<ui::Tint>(&paint)) {
        return placed(tint_marks.at(tint_index(*tint))(), {}, tint_mark_scale);
    }
    const Colour colour = std::get<Colour>(paint);
    std::optional<Shape> all;
    std::size_t count = 0;
    for (const auto& [primary, make] : primary_marks) {
        if (!holds(colour, primary)) {
            continue;
        }
        const Arrangement& layout =
            arrangements.at(static_cast<std::size_t>(primary_count(colour) - 1));
        const float swell = holds(pulsing, primary) ? pulse_swelling * saturate(pulse) : 0;
        Shape mark = placed(make(), layout.places.at(count++), layout.scale * (1 + swell));
        all = all ? std::move(*all) | std::move(mark) : std::move(mark);
    }
    return all.value_or(Shape{});
}

float ring_marks_scale(Colour colour) {
    return primary_count(colour) > 3 ? 0.42F : 0.35F;
}

Shape marks_in_a_row(Colour colour, float pitch) {
    std::optional<Shape> all;
    float x = -pitch * static_cast<float>(primary_count(colour) - 1) / 2;
    for (const auto& [primary, make] : primary_marks) {
        if (holds(colour, primary)) {
            Shape mark = placed(make(), {x, 0});
            all = all ? std::move(*all) | std::move(mark) : std::move(mark);
            x += pitch;
        }
    }
    return all.value_or(Shape{});
}

} // namespace chimp::draw
