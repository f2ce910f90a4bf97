#include "measure.hpp"
#include "sections.hpp"

#include <iostream>

#ifdef CHIMP_GUI

#include "chimp/draw/painter.hpp"
#include "chimp/ui/game.hpp"
#include "paths.hpp"
#include "support/scratch.hpp"
#include "support/text_width.hpp"

namespace chimp::bench {
namespace {

using ui::Point;
using ui::View;

/// Views at 1280 x 800, a sixtieth of a second apart.
using Film = std::vector<View>;

constexpr int film_length = 60;
constexpr const char* filmed_level = "levels/17-hitchhiker.json";

/// The real game, with the first ball dragged along its row until it squashes into another.
Film drag_film() {
    const test::Scratch saves;
    ui::Game game({.save_folder = saves.path(),
                   .campaign_folder = "levels",
                   .open = filmed_level,
                   .today = [] { return std::chrono::year{2026} / 1 / 1; },
                   .wake = [] {},
                   .text_width = test::rough_text_width});
    game.advance(0);
    const ui::BoardFacts board = game.view().board.value();
    const Point from = board.grid.centre(board.balls.begin()->cell);
    const Point to = board.grid.centre(std::next(board.balls.begin())->cell);
    game.handle(ui::Pointer{ui::Phase::down, from}, 0);
    Film film;
    for (int frame = 1; frame <= film_length; ++frame) {
        const float time = static_cast<float>(frame) / film_length;
        game.handle(ui::Pointer{ui::Phase::move, between(from, to, time)}, time);
        game.advance(time);
        film.push_back(game.view());
    }
    return film;
}

Film blink_film(const View& still) {
    Film film(film_length, still);
    for (std::size_t frame = 0; frame < film.size(); ++frame) {
        for (ui::Item& item : film[frame].items) {
            if (auto* chimp = std::get_if<ui::Chimp>(&item)) {
                chimp->blinking = frame % 2 == 0;
            }
        }
    }
    return film;
}

Film confetti_film(const View& still) {
    constexpr std::size_t specks = 100;
    Film film(film_length, still);
    for (std::size_t frame = 0; frame < film.size(); ++frame) {
        for (std::size_t i = 0; i < specks; ++i) {
            film[frame].add(ui::Particle{.centre = {static_cast<float>(i * 379 % 1280),
                                                    static_cast<float>(i * 7 + frame * 2)},
                                         .radius = 8,
                                         .paint = hues[i % hues.size()],
                                         .confetti = true,
                                         .angle = static_cast<float>(i + frame) / 8});
        }
    }
    return film;
}

/// Thirty thumbnails, every one of which moves in every frame.
Film thumbnail_film() {
    const Puzzle level = load_puzzle(filmed_level);
    Film film(film_length / 4);
    for (std::size_t frame = 0; frame < film.size(); ++frame) {
        const ui::Rect area{20, 20 + static_cast<float>(frame), 1240, 740};
        for (int i = 0; i < 30; ++i) {
            film[frame].add(ui::Thumbnail{level, grid_box(area, 6, 5, 16, i)});
        }
    }
    return film;
}

struct Screenful {
    int width;
    int height;
    float density;
};

constexpr std::array<Screenful, 2> screenfuls{{{1280, 800, 1}, {3840, 2160, 2.7F}}};

enum class Repaint : std::uint8_t { damage, whole, afresh };

/// The median, in milliseconds.
std::string frame_time(const Film& film, Screenful screen, Repaint repaint) {
    const draw::FontSource fonts = app::font_source();
    draw::Image image(screen.width, screen.height);
    std::optional<draw::Painter> painter(fonts);
    painter->paint(film.back(), screen.density, image.target());
    std::vector<double> times;
    for (const View& view : film) {
        if (repaint == Repaint::afresh) {
            painter.emplace(fonts);
        } else if (repaint == Repaint::whole) {
            painter->invalidate();
        }
        times.push_back(cpu_seconds([&] { painter->paint(view, screen.density, image.target()); }));
    }
    return fixed(median(times) * 1e3, 2);
}

} // namespace

void frames_section() {
    const Film drag = drag_film();
    const std::vector<std::pair<std::string, Film>> films{{"drag", drag},
                                                          {"blink", blink_film(drag.front())},
                                                          {"confetti", confetti_film(drag.front())},
                                                          {"thumbnails", thumbnail_film()}};
    for (const Screenful screen : screenfuls) {
        print_row({std::to_string(screen.width) + " x " + std::to_string(screen.height),
                   "damage ms", "whole ms"});
        for (const auto& [name, film] : films) {
            print_row({name, frame_time(film, screen, Repaint::damage),
                       frame_time(film, screen, Repaint::whole)});
        }
        print_row({"first frame", "", frame_time(Film(9, drag.front()), screen, Repaint::afresh)});
    }
}

} // namespace chimp::bench

#else

void chimp::bench::frames_section() {
    std::cout << "This build has no game to paint.\n";
}

#endif
