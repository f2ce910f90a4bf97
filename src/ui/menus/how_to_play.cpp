#include "board/move_markers.hpp"
#include "kit/paged_screen.hpp"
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

/// A card has a title, a picture and a text.
struct Card {
    i18n::Message title;
    i18n::Message text;
    std::function<void(Page&, Rect)> add_picture;
};

std::vector<Card> cards(bool has_met_white) {
    std::vector<Card> all;
    for (const Lesson& lesson : lessons()) {
        all.push_back({lesson.title, lesson.text, [lesson](Page& page, Rect area) {
                           add_lesson_picture(page, area, lesson);
                       }});
    }
    all.push_back({i18n::message("Read the marks"),
                   i18n::message("Balls that share a mark only bump. All three make mud."),
                   [](Page& page, Rect area) { add_mixing_chart(page, area, hue_mixes); }});
    if (has_met_white) {
        all.push_back({i18n::message("White and black"),
                       i18n::message("The star and the moon add up like any mark, and two of one "
                                     "bump. Mud mixes with nothing, so put them in first."),
                       [](Page& page, Rect area) { add_mixing_chart(page, area, neutral_mixes); }});
    }
    return all;
}

/// All the cards share one page, unless the window is compact or the text is enlarged.
bool is_paged(const Environment& env) {
    return env.is_compact() || env.text_growth() > 1;
}

PageGrid card_grid(const Environment& env) {
    if (env.is_compact()) {
        return env.is_low() ? PageGrid{3, 1} : PageGrid{1, 2};
    }
    if (is_paged(env)) {
        return env.is_tall() ? PageGrid{1, 3} : PageGrid{2, 2};
    }
    return {1, std::numeric_limits<int>::max()};
}

class HowToPlayScreen final : public PagedScreen {
public:
    explicit HowToPlayScreen(Host host)
        : PagedScreen(host, card_grid), cards_(cards(env().settings.has_met_white)) {
        set_count(cards_.size());
    }

    void lay_out(Page& page) const override {
        page.view.screen = "how_to_play";
        add_header(page, tr("How to play"));
        const float scale = env().scale();
        Rect area = menu_area(env(), env().is_tall() ? Size{720, 1000} : Size{1160, 680});
        if (is_paged(env())) {
            cut_page_buttons(page, area, 6);
            page.prefer("next_page");
        }
        const float footnote = text_room(env(), env().is_narrow() ? 72 : 48, area.height / 8);
        page.add(
            Label{cut_bottom(area, footnote, 8 * scale),
                  tr("Par is the fewest moves that can win. Fewest is the best you can still do.\n"
                     "There is no clock, and Undo is free."),
                  19 * scale, Tone::cream, Align::centre, 3});
        add_cards(page, area);
    }

private:
    PageGrid arrangement() const {
        if (is_paged(env())) {
            return grid();
        }
        return env().is_tall() ? PageGrid{2, 3}
                               : PageGrid{static_cast<int>(cards_.size() + 1) / 2, 2};
    }

    /// A card that the grid has no place for is a low strip under it. The last one fills its row.
    void add_cards(Page& page, Rect area) const {
        const float gap = 10 * env().scale();
        const auto [columns, rows] = arrangement();
        const int places = columns * rows;
        const int count = static_cast<int>(end() - first());
        const Rect strip = count > places ? cut_bottom(area, 128 * env().scale(), gap) : Rect{};
        for (int slot = 0; slot < count; ++slot) {
            Rect box = slot < places ? grid_box(area, columns, rows, gap, slot) : strip;
            if (slot + 1 == count) {
                box.width = area.right() - box.x;
            }
            add_card(page, box, cards_[first() + static_cast<std::size_t>(slot)],
                     is_paged(env()) || slot >= places ? 2 : 3);
        }
    }

    /// The text gets the height of at least `lines` lines, and may shrink to fit one more line.
    void add_card(Page& page, Rect box, const Card& card, int lines) const {
        const float scale = (env().is_tall() && !is_paged(env()) ? 0.88F : 1) * env().scale();
        const float grown = scale * env().text_growth();
        page.add(Panel{box, Surface::well, 20 * env().scale()});
        Rect inside = box.inset(9 * scale);
        const Rect title =
            cut_top(inside, std::min(28 * grown + 2 * scale, inside.height / 4), 4 * scale);
        page.add(Label{title, tr(card.title), 24 * scale, Tone::accent});
        const std::string text = tr(card.text);
        const float lines_needed = env().text_width(text, 0.82F * 18 * grown) / inside.width;
        lines = std::max(lines, static_cast<int>(std::ceil(lines_needed)));
        const float height = std::min(22 * grown * static_cast<float>(lines), 0.6F * inside.height);
        page.add(Label{cut_bottom(inside, height, 6 * scale), text, 18 * scale, Tone::cream,
                       Align::centre, lines + 1});
        card.add_picture(page, inside);
    }

    std::vector<Card> cards_;
};

} // namespace

std::unique_ptr<Screen> make_how_to_play(Host host) {
    return std::make_unique<HowToPlayScreen>(host);
}

} // namespace chimp::ui
