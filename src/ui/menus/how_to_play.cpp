#include "board/move_markers.hpp"
#include "kit/parts.hpp"
#include "menus/menus.hpp"

#include "chimp/rules/notation.hpp"

namespace chimp::ui {
namespace {

/// A lesson shows one rule by a few moves on a small board. The game's rules work out the result.
struct Lesson {
    i18n::Message title;
    i18n::Message text;
    void (*add_picture)(Page&, Rect, const Puzzle&, const std::vector<Move>&);
    std::vector<std::string> rows;
    std::vector<std::string> moves;
};

/// Draws an arrow on the first cell that the move enters. The move must go right or up.
void add_move_arrow(Page& page, Grid grid, Move move) {
    const Direction way = direction(move);
    page.add(Symbol{is_horizontal(way) ? Icon::right : Icon::up, grid.centre(next(move.from, way)),
                    grid.cell * 0.5F, Tone::ink});
}

/// Draws a one-row board twice: as it is before the moves, and below that as it is after them.
void add_before_and_after(Page& page, Rect area, const Puzzle& puzzle,
                          const std::vector<Move>& moves) {
    constexpr float row_offset = 1 + 2 * tray_rim + 0.16F;
    const Size tray = tray_in_cells(puzzle.board);
    const Rect box = fitted(area, {tray.width, row_offset + 1 + 2 * tray_rim});
    const float cell = box.width / tray.width;
    const Grid before{Point{box.x, box.y} + Point{tray_rim, tray_rim} * cell, cell};
    add_position(page.view, {puzzle.board, puzzle.start, before});
    add_move_arrow(page, before, moves.front());
    add_position(page.view, {puzzle.board,
                             play_legal(puzzle, moves).position,
                             {before.origin + Point{0, row_offset * cell}, cell}});
}

/// Draws the ball after the first move has taken it from its home. Arrows show the other two moves,
/// which take it back and round the corner.
void add_corner_turn(Page& page, Rect area, const Puzzle& puzzle, const std::vector<Move>& moves) {
    const Position away = chimp::apply(puzzle.board, puzzle.start, moves[0]);
    const HeldBall hold(puzzle.board, away, moves[0].to);
    const SeenPosition seen{.board = puzzle.board,
                            .position = away,
                            .grid = grid_in(puzzle.board, area),
                            .chosen = hold.rest()};
    add_ground(page.view, seen);
    add_stops(page.view, seen, hold, {}, std::nullopt);
    add_balls(page.view, seen);
    add_move_arrow(page, seen.grid, moves[1]);
    add_move_arrow(page, seen.grid, moves[2]);
}

std::vector<Lesson> lessons() {
    return {
        {i18n::message("Fill every ring"),
         i18n::message("Drag a ball along its row or column, into the ring of its colour."),
         add_before_and_after,
         {"r . . (r)"},
         {"a1-d1"}},
        {i18n::message("Turn at home"),
         i18n::message("A ball can turn a corner only on its home, the dot where it began."),
         add_corner_turn,
         {". . . (b)", ". . . .", ". . . b"},
         {"d3-a3", "a3-d3", "d3-d1"}},
        {i18n::message("Push to mix"),
         i18n::message("Keep pressing until they pop. The mix has a new home, where it was made."),
         add_before_and_after,
         {"y . b . (g)"},
         {"a1+c1", "c1-e1"}},
        {i18n::message("Filters unmix"),
         i18n::message(
             "Only the filter’s colour goes through, to a new home. The rest stays behind."),
         add_before_and_after,
         {"g . [y] . (y)"},
         {"a1+c1", "d1-e1"}},
        {i18n::message("Ice slides"),
         i18n::message("A ball cannot stop on ice unless something is in its way."),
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

using ColourPair = std::pair<Colour, Colour>;

constexpr std::array<ColourPair, 4> hue_mixes{{{Colour::red, Colour::yellow},
                                               {Colour::yellow, Colour::blue},
                                               {Colour::red, Colour::blue},
                                               {Colour::green, Colour::red}}};

constexpr std::array<ColourPair, 4> neutral_mixes{{{Colour::red, Colour::white},
                                                   {Colour::green, Colour::white},
                                                   {Colour::blue, Colour::black},
                                                   {Colour::white, Colour::black}}};

void add_mixing_chart(Page& page, Rect area, const std::array<ColourPair, 4>& mixes) {
    const bool is_strip = area.width > 6 * area.height;
    const Rect box = is_strip ? area : fitted(area.inset(area.width * 0.02F), {10, 4.2F});
    int slot = 0;
    for (const auto& [first, second] : mixes) {
        const Rect equation = is_strip ? grid_box(box, 4, 1, box.width * 0.04F, slot++)
                                       : grid_box(box, 2, 2, box.width * 0.09F, slot++);
        const float radius = equation.width * 0.122F;
        const auto at = [&](float part) {
            return Point{equation.x + radius + (equation.width - 2 * radius) * part,
                         equation.centre().y};
        };
        const float sign_size = std::max(1.2F * radius, 10.0F);
        page.add(SoftBall{at(0), radius, first});
        page.add(Label{centred(at(0.25F), {2 * radius, 2 * radius}), "+", sign_size});
        page.add(SoftBall{at(0.5F), radius, second});
        page.add(Label{centred(at(0.75F), {2 * radius, 2 * radius}), "=", sign_size});
        page.add(SoftBall{at(1), radius, mix(first, second)});
    }
}

class HowToPlayScreen final : public Screen {
public:
    using Screen::Screen;

    void lay_out(Page& page) const override {
        page.view.screen = "how_to_play";
        add_header(page, tr("How to play"));
        const float scale = env().scale();
        const bool tall = env().is_tall();
        Rect area = menu_area(env(), tall ? Size{720, 1000} : Size{1160, 680});
        page.add(
            Label{cut_bottom(area, 48 * scale, 8 * scale),
                  tr("Par is the fewest moves that can win. Fewest is the best you can still do.\n"
                     "There is no clock, and Undo is free."),
                  19 * scale, Tone::cream, Align::centre, 3});
        add_cards(page, area);
    }

private:
    /// In a tall window the "White and black" card is a low strip, to leave room for the others.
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
            add_lesson_picture(page, add_card(page, next_box(), tr(lesson.title), tr(lesson.text)),
                               lesson);
        }
        const std::string marks = tr("Balls that share a mark only bump. All three make mud.");
        add_mixing_chart(page, add_card(page, next_box(), tr("Read the marks"), marks), hue_mixes);
        if (has_met_white) {
            Rect box = tall ? strip : next_box();
            box.width = area.right() - box.x;
            const std::string text =
                tr("The star and the moon add up like any mark, and two of one "
                   "bump. Mud mixes with nothing, so put them in first.");
            add_mixing_chart(page, add_card(page, box, tr("White and black"), text, tall ? 2 : 3),
                             neutral_mixes);
        }
    }

    /// Returns the room that is left for a picture. The text gets the height of at least `lines`
    /// lines, and may shrink to fit one more line into it.
    Rect add_card(Page& page, Rect card, const std::string& title, const std::string& text,
                  int lines = 3) const {
        const float scale = env().scale();
        const float card_scale = env().is_tall() ? 0.88F * scale : scale;
        page.add(Panel{card, Surface::well, 20 * scale});
        Rect inside = card.inset(9 * card_scale);
        page.add(Label{cut_top(inside, 30 * card_scale, 4 * card_scale), title, 24 * card_scale,
                       Tone::accent});
        const float font_size = 18 * card_scale;
        const float lines_needed = env().text_width(text, 0.82F * font_size) / inside.width;
        lines = std::max(lines, static_cast<int>(std::ceil(lines_needed)));
        page.add(
            Label{cut_bottom(inside, 22 * card_scale * static_cast<float>(lines), 6 * card_scale),
                  text, font_size, Tone::cream, Align::centre, lines + 1});
        return inside;
    }
};

} // namespace

std::unique_ptr<Screen> make_how_to_play(Host host) {
    return std::make_unique<HowToPlayScreen>(host);
}

} // namespace chimp::ui
