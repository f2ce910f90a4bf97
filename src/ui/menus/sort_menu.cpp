#include "kit/focus.hpp"
#include "kit/parts.hpp"
#include "menus/badge.hpp"
#include "menus/menus.hpp"
#include "tubes/tube_art.hpp"

#include "chimp/files/text.hpp"
#include "chimp/modes/ball_sort.hpp"
#include "chimp/modes/daily.hpp"

#include <fmt/format.h>

namespace chimp::ui {
namespace {

/// One way to play. It has a picture, up to three rows of facts or dials, and a button.
struct SortCard {
    Rect picture;
    std::array<Rect, 3> rows;
    Rect button;
};

/// One of the numbers that Any size lets the player choose.
struct SizeDial {
    int files::Settings::*setting = nullptr;
    int least = 0;
    int most = 0;
};

constexpr SizeDial colours_dial{&files::Settings::sort_colours, sort::min_colours,
                                deal::most_dealt_colours};
constexpr SizeDial capacity_dial{&files::Settings::sort_capacity, sort::min_capacity,
                                 sort::max_capacity};

/// With more than three spares, nearly any pour will do.
constexpr SizeDial spares_dial{&files::Settings::sort_spares, 1, 3};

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

std::string colours_text(sort::Size size) {
    return fmt::format("{} colours", size.colours);
}

class SortMenuScreen final : public Screen {
public:
    SortMenuScreen(Host host, const modes::Profile& profile, files::Progress& progress)
        : Screen(host), profile_(profile), progress_(progress) {}

    void shown() override {
        highest_rung_ = modes::next_rung(profile_);
        choose_rung(highest_rung_);
        turn_to_today();
        solved_days_ = modes::solved_days(profile_.progress, modes::GameKind::sort);
    }

    void advance() override {
        if (profile_.today() != today_) {
            turn_to_today();
        }
    }

    bool expects_tubes() const override { return true; }

    void lay_out(Page& page) const override {
        page.view.screen = "sort_menu";
        page.view.wake_at(env().now + between_looks_at_date);
        const float scale = env().scale();
        add_header(page, "Ball Sort", "", solve_width * scale);
        const bool tall = env().is_tall();
        Rect area = menu_area(env(), tall ? Size{720, 1000} : Size{1160, 640});
        page.add(Label{cut_top(area, 32 * scale, 14 * scale),
                       "A calm sort, with a par to chase if you like.", 22 * scale, Tone::dim});
        const auto card = [&](int index, const std::string& title) {
            return add_card(page, grid_box(area, tall ? 1 : 3, tall ? 3 : 1, 16 * scale, index),
                            title);
        };
        add_ladder(page, card(0, "Ladder"));
        add_daily(page, card(1, "Daily"));
        add_free(page, card(2, "Any size"));
        Rect header = header_row(env());
        page.button(
            {"solve_mine", cut_right(header, solve_width * scale), "Solve my board", Icon::wand},
            opening(PaintTubes{}));
        page.prefer("ladder");
    }

private:
    static constexpr float solve_width = 260;

    void turn_to_today() {
        today_ = profile_.today();
        todays_board_ = std::get<sort::Board>(modes::sort_daily_round(profile_, today_).board);
    }

    void choose_rung(int rung) {
        rung_ = rung;
        rung_round_ = modes::ladder_round(profile_, rung);
    }

    // The dials go round, so that no button is ever disabled under the focus.
    void step_rung(int by) { choose_rung(1 + stepped_round(rung_ - 1, by, highest_rung_)); }
    void step_size(SizeDial dial, int by) {
        const int place =
            stepped_round(value_of(dial) - dial.least, by, dial.most - dial.least + 1);
        progress_.set(dial.setting, dial.least + place);
    }

    int value_of(SizeDial dial) const {
        return std::clamp(env().settings.*dial.setting, dial.least, dial.most);
    }

    sort::Size size() const {
        return {value_of(colours_dial), value_of(spares_dial), value_of(capacity_dial)};
    }

    void deal_free() { requests().open(modes::free_sort_round(profile_, size())); }

    SortCard add_card(Page& page, Rect box, const std::string& title) const {
        const float scale = env().scale();
        page.add(Panel{box, Surface::well, 22 * scale});
        Rect inside = box.inset(14 * scale);
        SortCard card;
        if (env().is_tall()) {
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
        add_tubes_picture(page.view, board, card.picture, 34 * env().scale());
    }

    void add_ladder(Page& page, const SortCard& card) const {
        const float scale = env().scale();
        const auto& board = std::get<sort::Board>(rung_round_.board);
        add_picture(page, card, board);
        add_dial(page, card.rows[0], "rung", fmt::format("Level {}", rung_),
                 calling(&SortMenuScreen::step_rung), highest_rung_ > 1);
        page.add(Label{card.rows[1], colours_text(size_of(board)), 22 * scale});
        const std::optional<files::Result> best =
            profile_.progress.result(rung_round_.bookmark.board);
        const Badge badge =
            best ? badge_for(*best) : Badge{.text = "It grows to 12, and never ends"};
        page.add(Label{card.rows[2], badge.text, 18 * scale, badge.tone});
        page.button({"ladder", card.button, "Play", Icon::play, Emphasis::primary},
                    opening(rung_round_));
    }

    void add_daily(Page& page, const SortCard& card) const {
        const float scale = env().scale();
        add_picture(page, card, todays_board_);
        page.add(Label{card.rows[0], modes::day_and_month(tr, today_), 22 * scale});
        page.add(Label{card.rows[1], colours_text(size_of(todays_board_)), 22 * scale});
        page.add(Label{card.rows[2], streak_words(), 18 * scale,
                       solved_days_.contains(today_) ? Tone::good : Tone::dim});
        page.button({"daily", card.button, "Calendar", Icon::calendar},
                    opening(modes::DailyMenu{modes::GameKind::sort}));
    }

    std::string streak_words() const {
        const auto streak = static_cast<std::size_t>(modes::streak(solved_days_, today_));
        if (solved_days_.contains(today_)) {
            return fmt::format("Solved: {} in a row", files::counted(streak, "day"));
        }
        return streak == 0 ? "The same for everyone"
                           : fmt::format("{} in a row", files::counted(streak, "day"));
    }

    void add_free(Page& page, const SortCard& card) const {
        add_picture(page, card, sorted_board(size()));
        const auto step = &SortMenuScreen::step_size;
        add_dial(page, card.rows[0], "colours", colours_text(size()), calling(step, colours_dial));
        add_dial(page, card.rows[1], "capacity", fmt::format("{} to a tube", size().capacity),
                 calling(step, capacity_dial));
        add_dial(page, card.rows[2], "spares",
                 files::counted(static_cast<std::size_t>(size().spares), "spare"),
                 calling(step, spares_dial));
        page.button({"deal", card.button, "Deal", Icon::dice}, calling(&SortMenuScreen::deal_free));
    }

    const modes::Profile& profile_;
    files::Progress& progress_;
    int highest_rung_ = 1;
    int rung_ = 1;
    modes::Round rung_round_;
    deal::Date today_{};
    sort::Board todays_board_;
    std::set<deal::Date> solved_days_;
};

} // namespace

std::unique_ptr<Screen> make_sort_menu(Host host, const modes::Profile& profile,
                                       files::Progress& progress) {
    return std::make_unique<SortMenuScreen>(host, profile, progress);
}

} // namespace chimp::ui
