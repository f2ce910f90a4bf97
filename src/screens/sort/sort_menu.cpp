#include "layout.hpp"
#include "menus/dates.hpp"
#include "sort/sort_places.hpp"
#include "sort/sort_routes.hpp"
#include "sort/still_life.hpp"

#include "chimp/deal/sort.hpp"
#include "chimp/files/text.hpp"
#include "chimp/play/standing.hpp"
#include "chimp/sort/text.hpp"

namespace chimp::screens {
namespace {

/// A number that the player steps through.
struct Dial {
    std::string name; ///< Its buttons are this with "_down" and "_up".
    int least = 0;
    int most = 0;
};

/// One way to play. It has a picture, up to three rows of facts or dials, and a button.
struct SortCard {
    Rect picture;
    std::array<Rect, 3> rows;
    Rect button;
};

/// Each colour in its own tube: it shows a size, and gives no board away.
sort::Board sorted_board(sort::Size size) {
    sort::Board board(size.colours + size.spares, size.capacity);
    for (int colour = 0; colour < size.colours; ++colour) {
        while (room(board, colour) > 0) {
            board[colour].push(colour);
        }
    }
    return board;
}

class SortMenu : public Screen {
public:
    using Screen::Screen;

    void shown() override {
        const play::Progress& progress = context().progress;
        highest_rung_ = next_rung(context());
        choose_rung(highest_rung_);
        today_ = context().launch.today();
        todays_board_ = sort::read_board(sort_daily_place(context(), today_).board).board.value();
        solved_days_ = play::solved_days(progress, files::Mode::sort_daily);
        if (progress.place() && progress.place()->mode == files::Mode::sort_free) {
            if (const auto last = sort::read_board(progress.place()->board).board) {
                size_ = size_of(*last);
                size_.spares = std::clamp(size_.spares, 1, most_spares);
            }
        }
    }

    void lay_out(Page& page) override {
        page.view.screen = "sort_menu";
        add_header(page, context(), "Ball Sort");
        const float scale = context().scale();
        const bool tall = context().is_tall();
        Rect area = menu_area(context(), tall ? Size{720, 1000} : Size{1160, 640});
        page.add(Label{cut_top(area, 32 * scale, 14 * scale),
                       "A calm sort, with a par to chase if you like.", 22 * scale, Tone::dim});
        const auto card = [&](int index, const std::string& title) {
            return add_card(page, grid_box(area, tall ? 1 : 3, tall ? 3 : 1, 16 * scale, index),
                            title);
        };
        add_ladder(page, card(0, "Ladder"));
        add_daily(page, card(1, "Daily"));
        add_free(page, card(2, "Any size"));
        page.prefer("ladder");
    }

private:
    /// With more, nearly any pour will do.
    static constexpr int most_spares = 3;

    void choose_rung(int rung) {
        rung_ = rung;
        rung_place_ = rung_place(context(), rung);
        rung_board_ = sort::read_board(rung_place_.board).board.value();
    }

    SortCard add_card(Page& page, Rect box, const std::string& title) const {
        const float scale = context().scale();
        page.add(Panel{box, Surface::well, 22 * scale});
        Rect inside = box.inset(14 * scale);
        SortCard card;
        if (context().is_tall()) {
            Rect left = cut_left(inside, 0.5F * inside.width, 14 * scale);
            page.add(Label{cut_top(left, 40 * scale, 6 * scale), title, 30 * scale});
            card.picture = left;
        } else {
            page.add(Label{cut_top(inside, 44 * scale, 8 * scale), title, 32 * scale});
            card.picture = cut_top(inside, inside.height - 234 * scale, 12 * scale);
        }
        card.button = cut_bottom(inside, 58 * scale, 10 * scale);
        for (int row = 0; row < 3; ++row) {
            card.rows[row] = grid_box(inside, 1, 3, 6 * scale, row);
        }
        return card;
    }

    void add_picture(Page& page, const SortCard& card, const sort::Board& board) const {
        add_tubes_picture(page.view, board, card.picture, 34 * context().scale());
    }

    /// It goes round, so that neither button is ever disabled under the focus.
    void add_dial(Page& page, Rect row, const Dial& dial, int value, const std::string& text,
                  const std::function<void(int)>& set) const {
        const float side = row.height;
        const bool turns = dial.least < dial.most;
        const int down = value > dial.least ? value - 1 : dial.most;
        const int up = value < dial.most ? value + 1 : dial.least;
        page.button({.name = dial.name + "_down",
                     .box = cut_left(row, side),
                     .icon = Icon::minus,
                     .enabled = turns},
                    [=] { set(down); });
        page.button({.name = dial.name + "_up",
                     .box = cut_right(row, side),
                     .icon = Icon::plus,
                     .enabled = turns},
                    [=] { set(up); });
        page.add(Label{row, text, 22 * context().scale()});
    }

    void add_ladder(Page& page, const SortCard& card) {
        const float scale = context().scale();
        add_picture(page, card, rung_board_);
        add_dial(page, card.rows[0], {"rung", 1, highest_rung_}, rung_,
                 "Level " + std::to_string(rung_), [this](int rung) { choose_rung(rung); });
        page.add(Label{card.rows[1], colours_text(size_of(rung_board_)), 22 * scale});
        const std::optional<files::Result> best = context().progress.result(rung_place_.board);
        const Award award =
            best ? award_for(*best) : Award{.text = "It grows to 12, and never ends"};
        page.add(Label{card.rows[2], award.text, 18 * scale, award.tone});
        page.button({.name = "ladder",
                     .box = card.button,
                     .text = "Play",
                     .icon = Icon::play,
                     .emphasis = Emphasis::primary},
                    [this] { context().open(make_sort_board(context(), rung_place_)); });
    }

    void add_daily(Page& page, const SortCard& card) {
        const float scale = context().scale();
        add_picture(page, card, todays_board_);
        page.add(Label{card.rows[0], day_and_month(today_), 22 * scale});
        page.add(Label{card.rows[1], colours_text(size_of(todays_board_)), 22 * scale});
        const auto streak = static_cast<std::size_t>(play::streak(solved_days_, today_));
        const bool solved = solved_days_.contains(today_);
        page.add(Label{card.rows[2],
                       streak == 0 ? "The same for everyone"
                                   : (solved ? "Solved: " : "") + files::counted(streak, "day") +
                                         " in a row",
                       18 * scale, solved ? Tone::good : Tone::dim});
        page.button(
            {.name = "daily", .box = card.button, .text = "Calendar", .icon = Icon::calendar},
            [this] { context().open(make_sort_calendar(context())); });
    }

    void add_free(Page& page, const SortCard& card) {
        add_picture(page, card, sorted_board(size_));
        add_dial(page, card.rows[0], {"colours", sort::min_colours, sort::max_colours},
                 size_.colours, colours_text(size_), [this](int count) { size_.colours = count; });
        add_dial(page, card.rows[1], {"capacity", sort::min_capacity, sort::max_capacity},
                 size_.capacity, std::to_string(size_.capacity) + " to a tube",
                 [this](int count) { size_.capacity = count; });
        add_dial(page, card.rows[2], {"spares", 1, most_spares}, size_.spares,
                 files::counted(static_cast<std::size_t>(size_.spares), "spare"),
                 [this](int count) { size_.spares = count; });
        page.button({.name = "deal", .box = card.button, .text = "Deal", .icon = Icon::dice},
                    [this] { context().open(make_free_sort(context(), size_)); });
    }

    int highest_rung_ = 1;
    int rung_ = 1;
    files::Place rung_place_;
    sort::Board rung_board_;
    deal::Date today_{};
    sort::Board todays_board_;
    std::set<deal::Date> solved_days_;
    sort::Size size_;
};

} // namespace

std::shared_ptr<Screen> make_sort_menu(Context& context) {
    return std::make_shared<SortMenu>(context);
}

} // namespace chimp::screens
