#include "kit/focus.hpp"
#include "kit/parts.hpp"
#include "menus/badge.hpp"
#include "menus/menus.hpp"
#include "tubes/tube_art.hpp"

#include "chimp/modes/ball_sort.hpp"
#include "chimp/modes/daily.hpp"

namespace chimp::ui {
namespace {

/// The boxes on the card of one Ball Sort mode. Each row holds a label or a dial.
struct SortCardLayout {
    Rect picture;
    std::array<Rect, 3> rows;
    Rect button;
};

/// A setting that the player can change on the "Any size" card, with its range.
struct SizeDial {
    int files::Settings::*setting = nullptr;
    int lowest = 0;
    int highest = 0;
};

constexpr SizeDial colours_dial{&files::Settings::sort_colours, sort::min_colours,
                                deal::max_dealt_colours};
constexpr SizeDial capacity_dial{&files::Settings::sort_capacity, sort::min_capacity,
                                 sort::max_capacity};

/// The limit is three spares, because with more of them nearly any pour leads to a win.
constexpr SizeDial spares_dial{&files::Settings::sort_spares, 1, 3};

/// Returns a solved board, which illustrates a size without giving a real board away.
sort::TubeBoard sorted_board(sort::BoardSize size) {
    sort::TubeBoard board(size.colours + size.spares, size.capacity);
    for (int colour = 0; colour < size.colours; ++colour) {
        while (room(board, colour) > 0) {
            board[colour].push(colour);
        }
    }
    return board;
}

std::string colours_text(const i18n::Translator& tr, sort::BoardSize size) {
    return tr.plural("{} colour", "{} colours", size.colours);
}

/// The height that a compact card needs for three dials and a button.
float dials_height(const Environment& env) {
    return buttons_length(env, 4, 4 * env.scale());
}

/// In a narrow window the last card, which has three dials, may need more than its share.
std::array<Rect, 3> card_boxes(const Environment& env, Rect area) {
    const float gap = spacing(env, 16);
    const auto share = [&](int index) {
        return grid_box(area, env.is_tall() ? 1 : 3, env.is_tall() ? 3 : 1, gap, index);
    };
    if (!env.is_narrow()) {
        return {share(0), share(1), share(2)};
    }
    const Rect last = cut_bottom(area, std::max(share(2).height, dials_height(env) + 2 * gap), gap);
    return {grid_box(area, 1, 2, gap, 0), grid_box(area, 1, 2, gap, 1), last};
}

/// The first row always has room for a dial, and the other two share what is left.
void fill_compact_rows(SortCardLayout& card, Rect area, const Environment& env) {
    const float gap = 4 * env.scale();
    const float height = std::max(button_side * env.scale(), grid_box(area, 1, 4, gap, 0).height);
    card.button = cut_bottom(area, height, gap);
    card.rows[0] = cut_top(area, height, gap);
    card.rows[1] = grid_box(area, 1, 2, gap, 0);
    card.rows[2] = grid_box(area, 1, 2, gap, 1);
}

class SortMenuScreen final : public Screen {
public:
    SortMenuScreen(Host host, const modes::Profile& profile, files::Progress& progress)
        : Screen(host), profile_(profile), progress_(progress) {}

    void shown() override {
        highest_level_ = modes::next_ladder_level(profile_);
        select_level(highest_level_);
        load_todays_board();
        solved_days_ = modes::solved_days(profile_.progress, modes::GameKind::sort);
    }

    void advance() override {
        if (profile_.today() != today_) {
            load_todays_board();
        }
    }

    bool expects_tubes() const override { return true; }

    bool is_calmed() const override { return false; }

    void lay_out(Page& page) const override {
        page.view.screen = "sort_menu";
        page.view.wake_at(env().now + date_check_interval);
        const float scale = env().scale();
        Rect header = header_row(page);
        const Rect solve =
            cut_right(header, text_room(env(), env().is_narrow() ? 180 : 260, header.width / 2));
        add_header(page, tr("Ball Sort"), solve.width);
        const bool tall = env().is_tall();
        Rect area = menu_area(env(), tall ? Size{720, 1000} : Size{1160, 640});
        if (!env().is_low()) {
            page.add(Label{.box = cut_top(area, 36 * scale, spacing(env(), 10)),
                           .text = tr("A calm sort, with a par to chase if you like."),
                           .size = (env().is_narrow() ? 16.0F : 20.0F) * scale,
                           .lines = env().is_narrow() ? 2 : 1,
                           .on_plate = true});
        }
        const std::array<Rect, 3> cards = card_boxes(env(), area);
        add_ladder(page, add_card(page, cards[0], tr("Ladder")));
        add_daily(page, add_card(page, cards[1], tr("Daily")));
        add_any_size(page, add_card(page, cards[2], tr("Any size")));
        page.button({"solve_mine", solve, tr("Solve my board"), Icon::wand}, opening(PaintTubes{}));
        page.prefer("ladder");
    }

private:
    void load_todays_board() {
        today_ = profile_.today();
        todays_board_ = std::get<sort::TubeBoard>(modes::sort_daily_round(profile_, today_).board);
    }

    void select_level(int level) {
        ladder_level_ = level;
        ladder_round_ = modes::ladder_round(profile_, level);
    }

    // The dials wrap round, so that no button is ever disabled under the focus.
    void step_level(int by) {
        select_level(1 + wrapped_step(ladder_level_ - 1, by, highest_level_));
    }
    void step_size(SizeDial dial, int by) {
        const int place =
            wrapped_step(dial_value(dial) - dial.lowest, by, dial.highest - dial.lowest + 1);
        progress_.set(dial.setting, dial.lowest + place);
    }

    int dial_value(SizeDial dial) const {
        return std::clamp(env().settings.*dial.setting, dial.lowest, dial.highest);
    }

    sort::BoardSize size() const {
        return {dial_value(colours_dial), dial_value(spares_dial), dial_value(capacity_dial)};
    }

    void deal_any_size() { requests().open(modes::free_sort_round(profile_, size())); }

    SortCardLayout add_card(Page& page, Rect box, const std::string& title) const {
        const float scale = env().scale();
        page.add(Panel{box, Surface::well, 22 * scale});
        Rect inside = box.inset(spacing(env(), 14));
        SortCardLayout card;
        if (env().is_tall()) {
            Rect left = cut_left(inside, (env().is_narrow() ? 0.4F : 0.5F) * inside.width,
                                 spacing(env(), 14));
            page.add(Label{cut_top(left, 40 * scale, 6 * scale), title, 30 * scale});
            card.picture = left;
        } else if (env().is_low()) {
            card.picture =
                cut_top(inside, inside.height - dials_height(env()) - 4 * scale, 4 * scale);
            page.add(Label{cut_left(card.picture, 0.54F * inside.width), title, 23 * scale});
        } else {
            page.add(Label{cut_top(inside, 44 * scale, 8 * scale), title, 32 * scale});
            card.picture = cut_top(inside, inside.height - 234 * scale, 12 * scale);
        }
        if (env().is_compact()) {
            fill_compact_rows(card, inside, env());
            return card;
        }
        card.button = cut_bottom(inside, 58 * scale, 10 * scale);
        for (int row = 0; row < 3; ++row) {
            card.rows[row] = grid_box(inside, 1, 3, 6 * scale, row);
        }
        return card;
    }

    void add_picture(Page& page, const SortCardLayout& card, const sort::TubeBoard& board) const {
        add_tubes_picture(page.view, board, card.picture, 34 * env().scale());
    }

    void add_ladder(Page& page, const SortCardLayout& card) const {
        const float scale = env().scale();
        const auto& board = std::get<sort::TubeBoard>(ladder_round_.board);
        add_picture(page, card, board);
        add_dial(page, card.rows[0], "rung", tr("Level {}", ladder_level_),
                 calling(&SortMenuScreen::step_level), highest_level_ > 1);
        page.add(Label{card.rows[1], colours_text(tr, size_of(board)), 22 * scale});
        const std::optional<files::Result> best =
            profile_.progress.result(ladder_round_.bookmark.board);
        const Badge badge =
            best ? win_badge(tr, *best) : Badge{.text = tr("It grows to 12, and never ends")};
        page.add(Label{card.rows[2], badge.text, 18 * scale, badge.tone, Align::centre, 2});
        page.button({"ladder", card.button, tr("Play"), Icon::play, Emphasis::primary},
                    opening(ladder_round_));
    }

    void add_daily(Page& page, const SortCardLayout& card) const {
        const float scale = env().scale();
        add_picture(page, card, todays_board_);
        page.add(Label{card.rows[0], modes::day_and_month(tr, today_), 22 * scale});
        page.add(Label{card.rows[1], colours_text(tr, size_of(todays_board_)), 22 * scale});
        page.add(Label{card.rows[2], streak_text(), 18 * scale,
                       solved_days_.contains(today_) ? Tone::good : Tone::dim, Align::centre, 2});
        page.button({"daily", card.button, tr("Calendar"), Icon::calendar},
                    opening(modes::DailyMenu{modes::GameKind::sort}));
    }

    std::string streak_text() const {
        const int streak = modes::streak(solved_days_, today_);
        if (solved_days_.contains(today_)) {
            return tr.plural("Solved: {} day in a row", "Solved: {} days in a row", streak);
        }
        return streak == 0 ? tr("The same for everyone")
                           : tr.plural("{} day in a row", "{} days in a row", streak);
    }

    void add_any_size(Page& page, const SortCardLayout& card) const {
        add_picture(page, card, sorted_board(size()));
        const auto step = &SortMenuScreen::step_size;
        add_dial(page, card.rows[0], "colours", colours_text(tr, size()),
                 calling(step, colours_dial));
        add_dial(page, card.rows[1], "capacity",
                 tr.plural("{} to a tube", "{} to a tube", size().capacity),
                 calling(step, capacity_dial));
        add_dial(page, card.rows[2], "spares", tr.plural("{} spare", "{} spares", size().spares),
                 calling(step, spares_dial));
        page.button({"deal", card.button, tr.in_context("verb", "Deal"), Icon::dice},
                    calling(&SortMenuScreen::deal_any_size));
    }

    const modes::Profile& profile_;
    files::Progress& progress_;
    int highest_level_ = 1;
    int ladder_level_ = 1;
    modes::Round ladder_round_;
    deal::Date today_{};
    sort::TubeBoard todays_board_;
    std::set<deal::Date> solved_days_;
};

} // namespace

std::unique_ptr<Screen> make_sort_menu(Host host, const modes::Profile& profile,
                                       files::Progress& progress) {
    return std::make_unique<SortMenuScreen>(host, profile, progress);
}

} // namespace chimp::ui
