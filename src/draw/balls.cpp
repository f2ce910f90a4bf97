#include "items.hpp"

// A ball is drawn on a canvas where its centre is (0, 0) and its unsquashed radius is 1.

namespace chimp::draw {
namespace {

using ui::SoftBall;

constexpr float ball_outline = 0.05F;
constexpr Rgba ball_shadow = rgb(0x2A1A08);

Point squashed(Point point, Point stretch) {
    return {point.x * stretch.x, point.y * stretch.y};
}

/// Shades a ball as if it were lit from above and to the left.
Shading ball_shading(Rgba colour, Point stretch) {
    return radial(squashed({-0.25F, -0.35F}, stretch), stretch * 1.45F, colour,
                  darker(colour, 0.24F), 0.55F);
}

/// A dark ball gets a light outline, because a darker one would vanish into the background.
Rgba ball_edge(const Palette& palette, const ui::Paint& paint) {
    const Rgba colour = palette.of(paint);
    const Colour* mixed = std::get_if<Colour>(&paint);
    const bool is_dark = luma(colour) < 0.25F && (mixed == nullptr || holds(*mixed, Colour::black));
    return is_dark ? lighter(colour, 0.55F) : palette.edge_of(colour);
}

void draw_ball_shadow(const Canvas& canvas, const SoftBall& ball) {
    const float lift = saturate(ball.lift);
    const Point centre{0.04F * lift, ball.stretch.y * 0.5F + 0.24F * lift};
    const Point radii = squashed({0.84F, 0.66F}, ball.stretch);
    canvas.blur(oval(centre, radii), faded(ball_shadow, 0.3F - 0.04F * lift), 0.3F + 0.25F * lift);
}

void draw_gloss(const Canvas& canvas, Point stretch) {
    const Point glow = squashed({-0.3F, -0.38F}, stretch);
    const float strength = canvas.palette().high_contrast ? 0.1F : 0.3F;
    canvas.fill(oval({}, stretch * 0.94F),
                radial(glow, stretch * 0.85F, faded(white, strength), faded(white, 0)));
    const Shape glint = placed(oval({}, {0.25F, 0.105F}), {-0.43F, -0.6F}, 1, -0.62F);
    canvas.fill(stretched(glint, stretch), faded(white, 0.62F));
}

void draw_ball_marks(const Canvas& canvas, const SoftBall& ball, Rgba colour) {
    canvas.fill(stretched(marks_of(ball.paint, ball.pulsing, ball.pulse), ball.stretch), colour);
}

/// Returns the ball nearest to `side`, in the neck's coordinates, or a stand-in if none is near.
SoftBall ball_beside(const ui::Neck& neck, Point side, const std::vector<SoftBall>& balls) {
    SoftBall nearest{.centre = side, .paint = Colour::none};
    float least = 1;
    for (SoftBall ball : balls) {
        ball.centre = (ball.centre - neck.centre) * (1 / neck.radius);
        ball.stretch = ball.stretch * (ball.radius / neck.radius);
        const float away = length(ball.centre - side);
        if (away < least) {
            least = away;
            nearest = ball;
        }
    }
    return nearest;
}

} // namespace

void draw(const Canvas& canvas, const SoftBall& ball) {
    const Canvas local = canvas.within(ball.centre, ball.radius);
    const Palette& palette = canvas.palette();
    const Rgba colour = palette.of(ball.paint);
    draw_ball_shadow(local, ball);
    local.fill_outlined(oval({}, ball.stretch), ball_shading(colour, ball.stretch),
                        ball_edge(palette, ball.paint), local.line_width(ball_outline));
    draw_gloss(local, ball.stretch);
    draw_ball_marks(local, ball, palette.mark_on(colour));
}

// The two balls are joined into one blob, which has the mixed colour at its waist and fades out
// towards each ball. The blob covers the balls' symbols, so they are drawn again on top.
void draw(const Canvas& canvas, const ui::Neck& neck, const std::vector<SoftBall>& balls) {
    const Canvas local = canvas.within(neck.centre, neck.radius);
    const Palette& palette = canvas.palette();
    const float growth = saturate(neck.growth);
    const Point along = neck.horizontal ? Point{1, 0} : Point{0, 1};
    const Point across{along.y, along.x};
    const std::array pair{ball_beside(neck, along * -0.8F, balls),
                          ball_beside(neck, along * 0.8F, balls)};

    const Shape blob =
        normalised(smooth_union(oval(pair[0].centre, pair[0].stretch),
                                oval(pair[1].centre, pair[1].stretch), 0.12F + 0.7F * growth));
    const float width = 0.28F + 0.42F * growth;
    const Point spread = along * width + across * (1.4F + 1.2F * growth);
    const Point sheen = along * (0.7F * width) + across * (0.3F + 0.4F * growth);
    const auto fading = [&](Rgba colour) {
        const Rgba inner = faded(colour, growth * 6);
        return radial({}, spread, inner, faded(colour, 0), 0.5F);
    };
    const Rgba colour = palette.of(neck.colour);
    local.fill(blob, fading(colour));
    local.fill(grown(blob, -ball_outline),
               radial({-0.04F, -0.22F}, sheen, faded(white, 0.3F * growth), faded(white, 0)));
    local.fill(border(blob, local.line_width(ball_outline)), fading(palette.edge_of(colour)));
    for (const SoftBall& ball : pair) {
        draw_ball_marks(local.within(ball.centre), ball, palette.mark_on(palette.of(ball.paint)));
    }
}

void draw(const Canvas& canvas, const ui::Particle& particle) {
    const Canvas local = canvas.within(particle.centre, particle.radius, particle.angle);
    const Rgba colour = faded(canvas.palette().of(particle.paint), particle.opacity);
    if (!particle.confetti) {
        local.fill(disc({}, 1), colour);
        return;
    }
    // Confetti seems to tumble because it narrows and darkens as it turns edge on.
    const float facing = std::abs(std::cos(particle.angle * 1.5F));
    const Rect scrap = ui::centred({}, {2, between(0.4F, 1.3F, facing)});
    local.fill(rounded(scrap, 0.2F), darker(colour, 0.2F * (1 - facing)));
}

} // namespace chimp::draw
