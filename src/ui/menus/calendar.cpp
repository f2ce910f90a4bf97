#include "kit/parts.hpp"
#include "menus/badge.hpp"
#include "menus/menus.hpp"

#include "chimp/deal/deal.hpp"
#include "chimp/deal/sort.hpp"
#include "chimp/modes/daily.hpp"

#include <fmt/format.h>

namespace chimp::ui {
namespace {

using Month = std::chrono::year_month;

constexpr Month first_month = std::chrono::year(2000) / 1;

Month month_of(deal::Date date) {
    return date.year() / date.month();
}

class CalendarScreen final : public Screen {
public:
    CalendarScreen(Host host, const modes::Profile& profile, modes::GameKind game)
        : Screen(host), profile_(profile), game_(game), today_(profile.today()), chosen_(today_),
          month_(month_of(today_)) {}

    void shown() override {
        solved_ = modes::solved_days(profile_.progress, game_);
        today_ = profile_.today();
        set_focus(solved_.contains(chosen_) ? "copy" : "play");
    }

    /// The calendar may be left open overnight.
    void advance() override {
        const deal::Date now = profile_.today();
        if (now != today_ && (chosen_ == today_ || chosen_ > now)) {
            chosen_ = now;
            month_ = month_of(now);
        }
        today_ = now;
    }

    bool turn(int months) override {
        const bool can = can_turn(months);
        // Not +=, which in libc++ 16 does not carry into the year.
        month_ = month_ + std::chrono::months(can ? months : 0);
        return can;
    }

    bool act(Command command) override {
        if (command.action != Action::copy || !solved_.contains(chosen_)) {
            return false;
        }
        copy_result();
        return true;
    }

    void lay_out(Page& page) const override {
        page.view.screen = is_sort() ? "sort_daily" : "daily";
        page.view.wake_at(env().now + between_looks_at_date);
        add_header(page, is_sort() ? "Ball Sort Daily" : "Daily");
        const float scale = env().scale();
        const float gap = 24 * scale;
        const bool tall = env().is_tall();
        Rect area = menu_area(env(), tall ? Size{640, 900} : Size{1040, 620});
        Rect side = tall ? cut_bottom(area, 310 * scale, gap) : cut_right(area, 340 * scale, gap);
        add_streak(page, cut_top(side, 92 * scale, 16 * scale));
        add_chosen_day(page, cut_bottom(side, 202 * scale));
        if (!tall) {
            add_chimp(page,
                      {.box = fitted(cut_bottom(side, std::min(side.height, 290 * scale)), {1, 1}),
                       .mood = solved_.contains(today_) ? Mood::pleased : Mood::calm,
                       .gaze = {-0.7F, 0.1F}});
        }
        add_month(page, area);
        page.prefer("play");
    }

private:
    bool is_sort() const { return game_ == modes::GameKind::sort; }

    std::optional<files::Result> result_on(deal::Date date) const {
        return profile_.progress.result(modes::daily_board(profile_.progress, game_, date));
    }

    void play() { requests().open(modes::daily_round(profile_, game_, chosen_)); }

    void choose(deal::Date date) {
        chosen_ = date;
        set_focus("play");
    }

    /// A few lines that give nothing of the answer away.
    void copy_result() {
        const files::Result win = result_on(chosen_).value();
        const int days = modes::streak(solved_, chosen_);
        copy_text(fmt::format("Cheery Chimp {} {}\n{}{}{}", is_sort() ? "Ball Sort" : "Daily",
                              deal::date_text(chosen_), badge_for(win).text,
                              modes::earns_banana(win) ? " \U0001F34C" : "",
                              days > 1 ? fmt::format("\n{} days in a row", days) : ""),
                  "Result copied");
    }

    bool can_turn(int months) const {
        const Month wanted = month_ + std::chrono::months(months);
        return wanted >= first_month && wanted <= month_of(today_);
    }

    void add_streak(Page& page, Rect row) const {
        const float gap = 12 * env().scale();
        page.add(Counter{grid_box(row, 3, 1, gap, 0), "Streak",
                         std::to_string(modes::streak(solved_, today_)), Tone::accent});
        page.add(Counter{grid_box(row, 3, 1, gap, 1), "Longest",
                         std::to_string(modes::longest_streak(solved_))});
        page.add(Counter{grid_box(row, 3, 1, gap, 2), "Solved", std::to_string(solved_.size())});
    }

    std::string board_words() const {
        return is_sort() ? fmt::format("{} colours", deal::daily_sort(chosen_).size.colours)
                         : caption(deal::daily_difficulty(chosen_));
    }

    void add_chosen_day(Page& page, Rect card) const {
        const float scale = env().scale();
        page.add(Panel{card, Surface::well, 22 * scale});
        Rect inside = card.inset(18 * scale);
        const std::string_view day = chosen_ == today_ ? "Today" : deal::weekday_name(chosen_);
        page.add(Label{cut_top(inside, 34 * scale),
                       fmt::format("{}, {}", day, modes::day_and_month(tr, chosen_)), 25 * scale,
                       Tone::cream, Align::left});
        page.add(
            Label{cut_top(inside, 30 * scale), board_words(), 19 * scale, Tone::dim, Align::left});

        const auto result = result_on(chosen_);
        const bool begun =
            profile_.progress.attempt(modes::daily_board(profile_.progress, game_, chosen_))
                .has_value();
        const Badge badge =
            result ? badge_for(*result) : Badge{.text = begun ? "In progress" : "Not solved yet"};
        add_badge(page, cut_top(inside, 30 * scale), badge, 19 * scale);

        Rect row = cut_bottom(inside, 58 * scale);
        const Rect copy = result ? cut_right(row, row.width / 2 - 5 * scale, 10 * scale) : Rect{};
        const char* verb = result ? "Replay" : "Play";
        page.button({.name = "play",
                     .box = row,
                     .text = begun ? "Resume" : verb,
                     .icon = Icon::play,
                     .emphasis = result ? Emphasis::plain : Emphasis::primary},
                    calling(&CalendarScreen::play));
        if (result) {
            page.button({"copy", copy, "Copy", Icon::copy}, calling(&CalendarScreen::copy_result));
        }
    }

    void add_month(Page& page, Rect card) const {
        const float scale = env().scale();
        page.add(Panel{card, Surface::well, 22 * scale});
        Rect inside = card.inset(18 * scale);
        const Rect heading =
            add_stepper(page, cut_top(inside, 50 * scale, 8 * scale),
                        {.name = "previous_month", .icon = Icon::left, .enabled = can_turn(-1)},
                        {.name = "next_month", .icon = Icon::right, .enabled = can_turn(1)},
                        calling(&CalendarScreen::turn));
        page.add(Label{heading, modes::month_and_year(tr, month_), 27 * scale});

        const float gap = 8 * scale;
        const Rect weekdays = cut_top(inside, 32 * scale, 2 * scale);
        const deal::Date first = month_ / 1;
        const deal::Date monday = deal::days_after(first, -deal::day_of_week(first));
        const auto length =
            static_cast<int>(static_cast<unsigned>((month_ / std::chrono::last).day()));
        const int weeks = (deal::day_of_week(first) + length - 1) / deal::days_in_week + 1;
        for (int slot = 0; slot < weeks * deal::days_in_week; ++slot) {
            const deal::Date date = deal::days_after(monday, slot);
            if (slot < deal::days_in_week) {
                page.add(Label{grid_box(weekdays, deal::days_in_week, 1, gap, slot),
                               std::string(deal::weekday_name(date).substr(0, 3)), 17 * scale,
                               Tone::dim});
            }
            if (month_of(date) == month_) {
                add_day(page, grid_box(inside, deal::days_in_week, weeks, gap, slot), date);
            }
        }
    }

    void add_day(Page& page, Rect box, deal::Date date) const {
        const float scale = env().scale();
        const std::string number = std::to_string(static_cast<unsigned>(date.day()));
        if (date > today_) {
            page.add(Label{box, number, 19 * scale, Tone::dim});
            return;
        }
        const bool chosen = date == chosen_;
        page.button({.name = deal::date_text(date),
                     .box = box,
                     .emphasis = chosen ? Emphasis::selected : Emphasis::plain},
                    calling(&CalendarScreen::choose, date));

        if (const auto result = result_on(date)) {
            const Badge badge = badge_for(*result);
            const Rect foot = cut_bottom(box, box.height * 0.5F, -box.height * 0.14F);
            page.add(Symbol{badge.icon, foot.centre(), std::min(foot.height * 0.66F, 28 * scale),
                            chosen ? Tone::ink : badge.tone});
        }
        const Tone tone = date == today_ ? Tone::accent : Tone::cream;
        page.add(Label{box, number, 21 * scale, chosen ? Tone::ink : tone});
    }

    const modes::Profile& profile_;
    modes::GameKind game_;
    deal::Date today_;
    deal::Date chosen_;
    Month month_;
    std::set<deal::Date> solved_;
};

} // namespace

std::unique_ptr<Screen> make_calendar(Host host, const modes::Profile& profile,
                                      modes::GameKind game) {
    return std::make_unique<CalendarScreen>(host, profile, game);
}

} // namespace chimp::ui
