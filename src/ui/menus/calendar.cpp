#include "kit/parts.hpp"
#include "menus/badge.hpp"
#include "menus/calendar_layout.hpp"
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

/// The tables of weekdays begin with Monday, as deal::day_of_week() does.
constexpr std::array short_weekdays{
    i18n::message_in("short weekday", "Mon"), i18n::message_in("short weekday", "Tue"),
    i18n::message_in("short weekday", "Wed"), i18n::message_in("short weekday", "Thu"),
    i18n::message_in("short weekday", "Fri"), i18n::message_in("short weekday", "Sat"),
    i18n::message_in("short weekday", "Sun")};
constexpr std::array weekdays_with_date{i18n::message_in("day and month", "Monday, {}"),
                                        i18n::message_in("day and month", "Tuesday, {}"),
                                        i18n::message_in("day and month", "Wednesday, {}"),
                                        i18n::message_in("day and month", "Thursday, {}"),
                                        i18n::message_in("day and month", "Friday, {}"),
                                        i18n::message_in("day and month", "Saturday, {}"),
                                        i18n::message_in("day and month", "Sunday, {}")};

class CalendarScreen final : public Screen {
public:
    CalendarScreen(Host host, const modes::Profile& profile, modes::GameKind game)
        : Screen(host), profile_(profile), game_(game), today_(profile.today()), selected_(today_),
          month_(month_of(today_)) {}

    void shown() override {
        solved_ = modes::solved_days(profile_.progress, game_);
        today_ = profile_.today();
        set_focus(solved_.contains(selected_) ? "copy" : "play");
    }

    /// Keeps up with the date, as the calendar may be left open overnight.
    void advance() override {
        const deal::Date now = profile_.today();
        if (now != today_ && (selected_ == today_ || selected_ > now)) {
            selected_ = now;
            month_ = month_of(now);
        }
        today_ = now;
    }

    bool turn_page(int months) override {
        const bool is_allowed = can_turn(months);
        // This avoids +=, which in libc++ 16 does not carry into the year.
        month_ = month_ + std::chrono::months(is_allowed ? months : 0);
        return is_allowed;
    }

    bool act(Command command) override {
        if (command.action != Action::copy || !solved_.contains(selected_)) {
            return false;
        }
        copy_result();
        return true;
    }

    bool is_calmed() const override { return false; }

    void lay_out(Page& page) const override {
        page.view.screen = is_sort() ? "sort_daily" : "daily";
        page.view.wake_at(env().now + date_check_interval);
        const CalendarLayout layout = calendar_layout(env());
        page.header_width = layout.header_width;
        add_header(page, is_sort() ? tr("Ball Sort Daily") : tr("Daily"));
        add_streak(page, layout.streak);
        add_selected_day(page, layout.day);
        if (layout.chimp) {
            add_chimp(page, {.box = *layout.chimp,
                             .mood = solved_.contains(today_) ? Mood::pleased : Mood::calm,
                             .gaze = {-0.7F, 0.1F}});
        }
        add_month(page, layout);
        page.prefer("play");
    }

private:
    bool is_sort() const { return game_ == modes::GameKind::sort; }

    std::optional<files::Result> result_on(deal::Date date) const {
        return profile_.progress.result(modes::daily_board(profile_.progress, game_, date));
    }

    void play() { requests().open(modes::daily_round(profile_, game_, selected_)); }

    void select_day(deal::Date date) {
        selected_ = date;
        set_focus("play");
    }

    /// Copies a few lines for sharing, which give nothing of the solution away.
    void copy_result() {
        const files::Result win = result_on(selected_).value();
        const std::string date = deal::date_text(selected_);
        std::string lines = fmt::format(
            "{}\n{}{}",
            is_sort() ? tr("Cheery Chimp Ball Sort {}", date) : tr("Cheery Chimp Daily {}", date),
            win_badge(tr, win).text, modes::earns_banana(win) ? " \U0001F34C" : "");
        if (const int days = modes::streak(solved_, selected_); days > 1) {
            lines += '\n' + tr.plural("{} day in a row", "{} days in a row", days);
        }
        copy_text(lines, tr("Result copied"));
    }

    bool can_turn(int months) const {
        const Month wanted = month_ + std::chrono::months(months);
        return wanted >= first_month && wanted <= month_of(today_);
    }

    void add_streak(Page& page, Rect row) const {
        const float gap = spacing(env(), 12);
        page.add(Counter{grid_box(row, 3, 1, gap, 0), "Streak", tr("Streak"),
                         std::to_string(modes::streak(solved_, today_)), Tone::accent});
        page.add(Counter{grid_box(row, 3, 1, gap, 1), "Longest", tr.in_context("streak", "Longest"),
                         std::to_string(modes::longest_streak(solved_))});
        page.add(Counter{grid_box(row, 3, 1, gap, 2), "Solved", tr.in_context("count", "Solved"),
                         std::to_string(solved_.size())});
    }

    std::string difficulty_text() const {
        return is_sort()
                   ? tr.plural("{} colour", "{} colours", deal::daily_sort(selected_).size.colours)
                   : tr(label(deal::daily_difficulty(selected_)));
    }

    std::string date_heading() const {
        const std::string date = modes::day_and_month(tr, selected_);
        return selected_ == today_ ? tr.in_context("day and month", "Today, {}", date)
                                   : tr(weekdays_with_date.at(deal::day_of_week(selected_)), date);
    }

    void add_selected_day(Page& page, Rect card) const {
        const float scale = env().scale();
        page.add(Panel{card, Surface::well, 22 * scale});
        Rect inside = card.inset((env().is_compact() ? 11.0F : 18.0F) * scale);
        page.add(Label{cut_top(inside, 34 * scale), date_heading(), 25 * scale, Tone::cream,
                       Align::left});
        page.add(Label{cut_top(inside, 30 * scale), difficulty_text(), 19 * scale, Tone::dim,
                       Align::left});

        const auto result = result_on(selected_);
        const bool begun =
            profile_.progress.attempt(modes::daily_board(profile_.progress, game_, selected_))
                .has_value();
        const Badge badge = result
                                ? win_badge(tr, *result)
                                : Badge{.text = begun ? tr("In progress") : tr("Not solved yet")};
        add_badge(page, cut_top(inside, 30 * scale), badge, 19 * scale);

        Rect row = cut_bottom(inside, button_height(env(), 58));
        const Rect copy = result ? cut_right(row, row.width / 2 - 5 * scale, 10 * scale) : Rect{};
        const std::string play_text = result ? tr("Replay") : tr("Play");
        page.button({.name = "play",
                     .box = row,
                     .text = begun ? tr("Resume") : play_text,
                     .icon = Icon::play,
                     .emphasis = result ? Emphasis::plain : Emphasis::primary},
                    calling(&CalendarScreen::play));
        if (result) {
            page.button({"copy", copy, tr("Copy"), Icon::copy},
                        calling(&CalendarScreen::copy_result));
        }
    }

    void add_month_name(Page& page, Rect row) const {
        const Rect heading = add_stepper(
            page, row, {.name = "previous_month", .icon = Icon::left, .enabled = can_turn(-1)},
            {.name = "next_month", .icon = Icon::right, .enabled = can_turn(1)},
            calling(&CalendarScreen::turn_page));
        page.add(Label{heading, modes::month_and_year(tr, month_), 27 * env().scale()});
    }

    void add_month(Page& page, const CalendarLayout& layout) const {
        const float scale = env().scale();
        const float padding = (env().is_compact() ? 6.0F : 18.0F) * scale;
        page.add(Panel{layout.month, Surface::well, 22 * scale});
        Rect inside = layout.month.inset(padding);
        if (layout.month_name) {
            page.add(Panel{*layout.month_name, Surface::well, 22 * scale});
            add_month_name(page, layout.month_name->inset(padding));
        } else {
            add_month_name(page, cut_top(inside, button_height(env(), 50), 8 * scale));
        }
        add_days(page, inside);
    }

    void add_days(Page& page, Rect inside) const {
        const float scale = env().scale();
        const float gap = (env().is_compact() ? 3.0F : 8.0F) * scale;
        const Rect weekdays =
            cut_top(inside, (env().is_compact() ? 26.0F : 32.0F) * scale, 2 * scale);
        const deal::Date first = month_ / 1;
        const deal::Date monday = deal::days_after(first, -deal::day_of_week(first));
        const auto days_in_month =
            static_cast<int>(static_cast<unsigned>((month_ / std::chrono::last).day()));
        const int weeks = (deal::day_of_week(first) + days_in_month - 1) / deal::days_in_week + 1;
        for (int slot = 0; slot < weeks * deal::days_in_week; ++slot) {
            const deal::Date date = deal::days_after(monday, slot);
            if (slot < deal::days_in_week) {
                page.add(Label{grid_box(weekdays, deal::days_in_week, 1, gap, slot),
                               tr(short_weekdays.at(slot)), 17 * scale, Tone::dim});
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
        const bool is_selected = date == selected_;
        page.button({.name = deal::date_text(date),
                     .box = box,
                     .emphasis = is_selected ? Emphasis::selected : Emphasis::plain},
                    calling(&CalendarScreen::select_day, date));

        if (const auto result = result_on(date)) {
            const Badge badge = win_badge(tr, *result);
            const Rect icon_box = cut_bottom(box, box.height * 0.5F, -box.height * 0.14F);
            page.add(Symbol{badge.icon, icon_box.centre(),
                            std::min(icon_box.height * 0.66F, 28 * scale),
                            is_selected ? Tone::ink : badge.tone});
        }
        const Tone tone = date == today_ ? Tone::accent : Tone::cream;
        page.add(Label{box, number, 21 * scale, is_selected ? Tone::ink : tone});
    }

    const modes::Profile& profile_;
    modes::GameKind game_;
    deal::Date today_;
    deal::Date selected_;
    Month month_;
    std::set<deal::Date> solved_;
};

} // namespace

std::unique_ptr<Screen> make_calendar(Host host, const modes::Profile& profile,
                                      modes::GameKind game) {
    return std::make_unique<CalendarScreen>(host, profile, game);
}

} // namespace chimp::ui
