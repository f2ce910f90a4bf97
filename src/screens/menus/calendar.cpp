#include "calendar.hpp"

#include "dates.hpp"
#include "layout.hpp"

#include "chimp/files/text.hpp"
#include "chimp/play/standing.hpp"

namespace chimp::screens {
namespace {

using Month = std::chrono::year_month;

constexpr Month first_month = std::chrono::year(2000) / 1;

Month month_of(deal::Date date) {
    return date.year() / date.month();
}

std::optional<files::Result> daily_result(const Context& context, files::Mode mode,
                                          deal::Date date) {
    return play::series_result(context.progress, context.progress.dealt(mode),
                               deal::date_text(date));
}

class CalendarScreen : public Screen {
public:
    CalendarScreen(Context& context, DailyGame game)
        : Screen(context), game_(std::move(game)), today_(context.launch.today()), chosen_(today_),
          month_(month_of(today_)) {}

    void shown() override {
        solved_ = play::solved_days(context().progress, game_.mode);
        today_ = context().launch.today();
        set_focus(solved_.contains(chosen_) ? "copy" : "play");
    }

    /// The calendar may be left open overnight.
    void advance() override {
        const deal::Date now = context().launch.today();
        if (now != today_ && (chosen_ == today_ || chosen_ > now)) {
            chosen_ = now;
            month_ = month_of(now);
        }
        today_ = now;
    }

    void scrolled(int notches) override { turn(notches > 0 ? 1 : -1); }

    bool key(const KeyPress& press) override {
        return (press.key == "PageUp" && turn(-1)) || (press.key == "PageDown" && turn(1));
    }

    bool act(Command command) override {
        if (command.action != Action::copy || !solved_.contains(chosen_)) {
            return false;
        }
        copy_daily_result(context(), game_.mode, chosen_);
        return true;
    }

    void lay_out(Page& page) override {
        page.view.screen = game_.mode == files::Mode::daily ? "daily" : "sort_daily";
        constexpr Seconds a_minute = 60;
        page.view.wake_at(context().now + a_minute);
        add_header(page, context(), game_.title);
        const float scale = context().scale();
        const float gap = 24 * scale;
        const bool tall = context().is_tall();
        Rect area = menu_area(context(), tall ? Size{640, 900} : Size{1040, 620});
        Rect side = tall ? cut_bottom(area, 310 * scale, gap) : cut_right(area, 340 * scale, gap);
        add_streak(page, cut_top(side, 92 * scale, 16 * scale));
        add_chosen_day(page, cut_bottom(side, 202 * scale));
        if (!tall) {
            add_chimp(page, context(),
                      {.box = fitted(cut_bottom(side, std::min(side.height, 290 * scale)), {1, 1}),
                       .mood = solved_.contains(today_) ? Mood::pleased : Mood::calm,
                       .gaze = {-0.7F, 0.1F}});
        }
        add_month(page, area);
        page.prefer("play");
    }

private:
    bool can_turn(int months) const {
        const Month wanted = month_ + std::chrono::months(months);
        return wanted >= first_month && wanted <= month_of(today_);
    }

    bool turn(int months) {
        const bool can = can_turn(months);
        // Not +=, which in libc++ 16 does not carry into the year.
        month_ = month_ + std::chrono::months(can ? months : 0);
        return can;
    }

    void add_streak(Page& page, Rect row) const {
        const float gap = 12 * context().scale();
        page.add(Counter{grid_box(row, 3, 1, gap, 0), "Streak",
                         std::to_string(play::streak(solved_, today_)), Tone::accent});
        page.add(Counter{grid_box(row, 3, 1, gap, 1), "Longest",
                         std::to_string(play::longest_streak(solved_))});
        page.add(Counter{grid_box(row, 3, 1, gap, 2), "Solved", std::to_string(solved_.size())});
    }

    bool is_begun(deal::Date date) const {
        const files::Series& series = context().progress.dealt(game_.mode);
        const auto kept = series.find(deal::date_text(date));
        return kept != series.end() && context().progress.attempt(kept->second);
    }

    void add_chosen_day(Page& page, Rect card) {
        const float scale = context().scale();
        page.add(Panel{card, Surface::well, 22 * scale});
        Rect inside = card.inset(18 * scale);
        const std::string day(chosen_ == today_ ? "Today" : deal::weekday_name(chosen_));
        page.add(Label{cut_top(inside, 34 * scale), day + ", " + day_and_month(chosen_), 25 * scale,
                       Tone::cream, Align::left});
        page.add(Label{cut_top(inside, 30 * scale), game_.describe(chosen_), 19 * scale, Tone::dim,
                       Align::left});

        const auto result = daily_result(context(), game_.mode, chosen_);
        const bool begun = is_begun(chosen_);
        const Award award =
            result ? award_for(*result) : Award{.text = begun ? "In progress" : "Not solved yet"};
        add_badge(page, cut_top(inside, 30 * scale), award.icon, award.tone, award.text,
                  19 * scale);

        Rect row = cut_bottom(inside, 58 * scale);
        const Rect copy = result ? cut_right(row, row.width / 2 - 5 * scale, 10 * scale) : Rect{};
        const char* verb = result ? "Replay" : "Play";
        page.button({.name = "play",
                     .box = row,
                     .text = begun ? "Resume" : verb,
                     .icon = Icon::play,
                     .emphasis = result ? Emphasis::plain : Emphasis::primary},
                    [this] { game_.play(chosen_); });
        if (result) {
            page.button({.name = "copy", .box = copy, .text = "Copy", .icon = Icon::copy},
                        [this] { copy_daily_result(context(), game_.mode, chosen_); });
        }
    }

    void add_month(Page& page, Rect card) {
        const float scale = context().scale();
        page.add(Panel{card, Surface::well, 22 * scale});
        Rect inside = card.inset(18 * scale);
        Rect heading = cut_top(inside, 50 * scale, 8 * scale);
        page.button({.name = "previous_month",
                     .box = cut_left(heading, heading.height),
                     .icon = Icon::left,
                     .enabled = can_turn(-1)},
                    [this] { turn(-1); });
        page.button({.name = "next_month",
                     .box = cut_right(heading, heading.height),
                     .icon = Icon::right,
                     .enabled = can_turn(1)},
                    [this] { turn(1); });
        const std::string year = std::to_string(static_cast<int>(month_.year()));
        page.add(Label{heading, month_name(month_.month()) + " " + year, 27 * scale});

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

    void add_day(Page& page, Rect box, deal::Date date) {
        const float scale = context().scale();
        const std::string number = std::to_string(static_cast<unsigned>(date.day()));
        if (date > today_) {
            page.add(Label{box, number, 19 * scale, Tone::dim});
            return;
        }
        const bool chosen = date == chosen_;
        page.button({.name = deal::date_text(date),
                     .box = box,
                     .emphasis = chosen ? Emphasis::selected : Emphasis::plain},
                    [this, date] {
                        chosen_ = date;
                        set_focus("play");
                    });

        if (const auto result = daily_result(context(), game_.mode, date)) {
            const Award award = award_for(*result);
            const Rect foot = cut_bottom(box, box.height * 0.5F, -box.height * 0.14F);
            page.add(Symbol{award.icon, foot.centre(), std::min(foot.height * 0.66F, 28 * scale),
                            chosen ? Tone::ink : award.tone});
        }
        const Tone tone = date == today_ ? Tone::accent : Tone::cream;
        page.add(Label{box, number, 21 * scale, chosen ? Tone::ink : tone});
    }

    DailyGame game_;
    deal::Date today_;
    deal::Date chosen_;
    Month month_;
    std::set<deal::Date> solved_;
};

} // namespace

std::shared_ptr<Screen> make_calendar(Context& context, DailyGame game) {
    return std::make_shared<CalendarScreen>(context, std::move(game));
}

void copy_daily_result(Context& context, files::Mode mode, deal::Date date) {
    const auto result = daily_result(context, mode, date);
    if (!result) {
        return;
    }
    std::string text =
        files::is_ball_sort(mode) ? "Cheery Chimp Ball Sort " : "Cheery Chimp Daily ";
    text += deal::date_text(date) + "\n" + award_for(*result).text;
    text += award_for(*result).icon == Icon::star ? " \u2b50" : "";
    if (const int days = play::streak(play::solved_days(context.progress, mode), date); days > 1) {
        text += "\n" + std::to_string(days) + " days in a row";
    }
    context.effects.emplace_back(CopyText{text});
    context.notices.remark("Result copied");
}

} // namespace chimp::screens
