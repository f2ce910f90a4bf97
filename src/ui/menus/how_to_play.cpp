#include "board/move_markers.hpp"
#include "kit/parts.hpp"
#include "menus/menus.hpp"

#include "chimp/rules/notation.hpp"

namespace chimp::ui {
namespace {

/// A rule, shown by a few moves on a small board. The game's own rules work out their result.
struct Lesson {
    const char* title;
    const char* text;
    void (*add_picture)(Page&, Rect, const Puzzle&, const std::vector<Move>&);
    std::vector<std::string> rows;
    std::vector<std::string> moves;
};

/// An arrow on the first cell of a move, which must go right or up.
void add_way(Page& page, Grid grid, Move move) {
    const Direction way = direction(move);
    page.add(Symbol{is_horizontal(way) ? Icon::right : Icon::up, grid.centre(next(move.from, way)),
                    grid.cell * 0.5F, Tone::ink});
}

/// A board of one row before the moves, and below it after them.
void add_before_and_after(Page& page, Rect area, const Puzzle& puzzle,
                          const std::vector<Move>& moves) {
    constexpr float apart = 1 + 2 * tray_rim + 0.16F;
    const Size tray = tray_in_cells(puzzle.board);
    const Rect box = fitted(area, {tray.width, apart + 1 + 2 * tray_rim});
    const float cell = box.width / tray.width;
    const Grid before{Point{box.x, box.y} + Point{tray_rim, tray_rim} * cell, cell};
    add_position(page.view, {puzzle.board, puzzle.start, before});
    add_way(page, before, moves.front());
    add_position(page.view, {puzzle.board,
                             play_legal(puzzle, moves).position,
                             {before.origin + Point{0, apart * cell}, cell}});
}

/// The first move takes the ball from its home. The other two are its way back and round the
/// corner.
void add_turn(Page& page, Rect area, const Puzzle& puzzle, const std::vector<Move>& moves) {
    const Position away = chimp::apply(puzzle.board, puzzle.start, moves[0]);
    const HeldBall hold(puzzle.board, away, moves[0].to);
    const SeenPosition seen{.board = puzzle.board,
                            .position = away,
                            .grid = grid_in(puzzle.board, area),
                            .chosen = hold.rest()};
    add_ground(page.view, seen);
    add_stops(page.view, seen, hold, {}, std::nullopt);
    add_balls(page.view, seen);
    add_way(page, seen.grid, moves[1]);
    add_way(page, seen.grid, moves[2]);
}

std::vector<Lesson> lessons() {
    return {{"Fill every ring",
             "Drag a ball along its row or column, into the ring of its colour.",
             add_before_and_after,
             {"r . . (r)"},
             {"a1-d1"}},
            {"Turn at home",
             "A ball can turn a corner only on its home, the dot where it began.",
             add_turn,
             {". . . (b)", ". . . .", ". . . b"},
             {"d3-a3", "a3-d3", "d3-d1"}},
            {"Push to mix",
             "Keep pressing until they pop. The mix has a new home, where it was made.",
             add_before_and_after,
             {"y . b . (g)"},
             {"a1+c1", "c1-e1"}},
            {"Filters unmix",
             "Only the filter’s colour goes through, to a new home. The rest stays behind.",
             add_before_and_after,
             {"g . [y] . (y)"},
             {"a1+c1", "d1-e1"}},
            {"Ice slides",
             "A ball cannot stop on ice unless something is in its way.",
             add_before_and_after,
             {"o ~ ~(o) #"},
             {"a1-c1"}}};
}

void add_lesson_picture(Page& page, Rect area, const Lesson& lesson) {
    std::vector<Move> moves;
    moves.reserve(lesson.moves.size());
    for (const std::string& text : lesson.moves) {
        moves.push_back(parse_move(text).value());
    }
    lesson.add_picture(page, area, parse_picture(lesson.rows).value(), moves);
}

using Sum = std::pair<Colour, Colour>;

constexpr std::array<Sum, 4> hue_sums{{{Colour::red, Colour::yellow},
                                       {Colour::yellow, Colour::blue},
                                       {Colour::red, Colour::blue},
                                       {Colour::green, Colour::red}}};

constexpr std::array<Sum, 4> neutral_sums{{{Colour::red, Colour::white},
                                           {Colour::green, Colour::white},
                                           {Colour::blue, Colour::black},
                                           {Colour::white, Colour::black}}};

void add_mixing_chart(Page& page, Rect area, const std::array<Sum, 4>& sums) {
    const bool is_strip = area.width > 6 * area.height;
    const Rect box = is_strip ? area : fitted(area.inset(area.width * 0.02F), {10, 4.2F});
    int slot = 0;
    for (const auto& [first, second] : sums) {
        const Rect sum = is_strip ? grid_box(box, 4, 1, box.width * 0.04F, slot++)
                                  : grid_box(box, 2, 2, box.width * 0.09F, slot++);
        const float radius = sum.width * 0.122F;
        const auto at = [&](float part) {
            return Point{sum.x + radius + (sum.width - 2 * radius) * part, sum.centre().y};
        };
        page.add(SoftBall{at(0), radius, first});
        page.add(Label{centred(at(0.25F), {2 * radius, 2 * radius}), "+", radius * 1.2F});
        page.add(SoftBall{at(0.5F), radius, second});
        page.add(Label{centred(at(0.75F), {2 * radius, 2 * radius}), "=", radius * 1.2F});
        page.add(SoftBall{at(1), radius, mix(first, second)});
    }
}

class HowToPlayScreen final : public Screen {
public:
    using Screen::Screen;

    void lay_out(Page& page) const override {
        page.view.screen = "how_to_play";
        add_header(page, "How to play");
        const float scale = env().scale();
        const bool tall = env().is_tall();
        Rect area = menu_area(env(), tall ? Size{720, 1000} : Size{1160, 680});
        page.add(
            Label{cut_bottom(area, 48 * scale, 8 * scale),
                  "Par is the fewest moves that can win. Fewest is the best you can still do.\n"
                  "There is no clock, and Undo is free.",
                  19 * scale, Tone::cream, Align::centre, 2});
        add_cards(page, area);
    }

private:
    /// In a tall window White and black is a low strip, which leaves the pictures their room.
    void add_cards(Page& page, Rect area) const {
        const float scale = env().scale();
        const float gap = 10 * scale;
        const bool tall = env().is_tall();
        const bool has_met_white = env().settings.has_met_white;
        const Rect strip = has_met_white && tall ? cut_bottom(area, 128 * scale, gap) : Rect{};
        const int wide_columns = has_met_white ? 4 : 3;
        int slot = 0;
        const auto next_box = [&] {
            return grid_box(area, tall ? 2 : wide_columns, tall ? 3 : 2, gap, slot++);
        };
        for (const Lesson& lesson : lessons()) {
            add_lesson_picture(page, add_card(page, next_box(), lesson.title, lesson.text), lesson);
        }
        const char* const marks = "Balls that share a mark only bump. All three make mud.";
        add_mixing_chart(page, add_card(page, next_box(), "Read the marks", marks), hue_sums);
        if (has_met_white) {
            Rect box = tall ? strip : next_box();
            box.width = area.right() - box.x;
            const char* const text = "The star and the moon add up like any mark, and two of one "
                                     "bump. Mud mixes with nothing, so put them in first.";
            add_mixing_chart(page, add_card(page, box, "White and black", text, tall ? 2 : 3),
                             neutral_sums);
        }
    }

    /// Returns the room that is left for a picture.
    Rect add_card(Page& page, Rect card, const char* title, const char* text, int lines = 3) const {
        const float scale = env().scale();
        const float fit = env().is_tall() ? 0.88F * scale : scale;
        page.add(Panel{card, Surface::well, 20 * scale});
        Rect inside = card.inset(9 * fit);
        page.add(Label{cut_top(inside, 30 * fit, 4 * fit), title, 24 * fit, Tone::accent});
        page.add(Label{cut_bottom(inside, 22 * fit * static_cast<float>(lines), 6 * fit), text,
                       18 * fit, Tone::cream, Align::centre, lines});
        return inside;
    }
};

} // namespace

std::unique_ptr<Screen> make_how_to_play(Host host) {
    return std::make_unique<HowToPlayScreen>(host);
}

} // namespace chimp::ui
