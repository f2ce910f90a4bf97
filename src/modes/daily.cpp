#include "chimp/modes/daily.hpp"

#include "chimp/deal/deal.hpp"
#include "chimp/modes/ball_sort.hpp"
#include "mode_makers.hpp"

namespace chimp::modes {
namespace {

const char* daily_name(GameKind game) {
    return game == GameKind::colours ? "daily" : "sort-daily";
}

files::Bookmark daily_bookmark(GameKind game, deal::Date date) {
    return {.mode = daily_name(game), .key = deal::date_text(date)};
}

std::string daily_title(const i18n::Translator& tr, const files::Bookmark& bookmark) {
    const std::optional<deal::Date> date = deal::parse_date(bookmark.key);
    if (!date) {
        return tr("Daily");
    }
    return bookmark.mode == daily_name(GameKind::colours)
               ? tr("Daily, {}", day_and_month(tr, *date))
               : tr("Ball Sort Daily, {}", day_and_month(tr, *date));
}

ContinueTarget resume_daily(const Profile& profile, const files::Bookmark& bookmark) {
    return {title_of(profile.tr, bookmark), {DailyMenu{}, with_stored_level({bookmark})}};
}

ContinueTarget resume_sort_daily(const Profile& profile, const files::Bookmark& bookmark) {
    ContinueTarget resumed{title_of(profile.tr, bookmark), {SortMenu{}, DailyMenu{GameKind::sort}}};
    if (const auto round = with_stored_tubes({bookmark})) {
        resumed.route.emplace_back(*round);
    }
    return resumed;
}

} // namespace

Destination daily_round(const Profile& profile, GameKind game, deal::Date date) {
    if (game == GameKind::sort) {
        return sort_daily_round(profile, date);
    }
    Round round{daily_bookmark(game, date)};
    if (const auto kept = profile.progress.dealt_board(round.bookmark)) {
        round.bookmark.board = *kept;
        return with_stored_level(round);
    }
    return PendingRound{
        title_of(profile.tr, round.bookmark), [round, date](const std::atomic<bool>& cancelled) {
            const auto dealt = deal::daily(date, &cancelled);
            return dealt ? std::optional(with_board(round, dealt->puzzle)) : std::nullopt;
        }};
}

Round sort_daily_round(const Profile& profile, deal::Date date) {
    return with_series_tubes(profile, {daily_bookmark(GameKind::sort, date)},
                             deal::daily_sort(date));
}

std::string daily_board(const files::Progress& progress, GameKind game, deal::Date date) {
    return progress.dealt_board(daily_bookmark(game, date)).value_or("");
}

std::set<deal::Date> solved_days(const files::Progress& progress, GameKind game) {
    std::set<deal::Date> days;
    for (const auto& [key, board] : progress.dealt(daily_name(game))) {
        if (const auto date = deal::parse_date(key); date && progress.result(board)) {
            days.insert(*date);
        }
    }
    return days;
}

int streak(const std::set<deal::Date>& solved, deal::Date today) {
    const deal::Date last = solved.contains(today) ? today : deal::days_after(today, -1);
    int days = 0;
    while (solved.contains(deal::days_after(last, -days))) {
        ++days;
    }
    return days;
}

int streak_with(const Profile& profile, const files::Bookmark& bookmark) {
    for (const GameKind game : {GameKind::colours, GameKind::sort}) {
        if (bookmark.mode == daily_name(game)) {
            return streak(solved_days(profile.progress, game), profile.today());
        }
    }
    return 0;
}

int longest_streak(const std::set<deal::Date>& solved) {
    int longest = 0;
    int days = 0;
    for (const deal::Date day : solved) {
        days = solved.contains(deal::days_after(day, -1)) ? days + 1 : 1;
        longest = std::max(longest, days);
    }
    return longest;
}

// Each month has whole messages of its own, as many languages inflect its name after a day.
std::string day_and_month(const i18n::Translator& tr, deal::Date date) {
    using i18n::message_in;
    constexpr std::array days{message_in("day", "{} January"),   message_in("day", "{} February"),
                              message_in("day", "{} March"),     message_in("day", "{} April"),
                              message_in("day", "{} May"),       message_in("day", "{} June"),
                              message_in("day", "{} July"),      message_in("day", "{} August"),
                              message_in("day", "{} September"), message_in("day", "{} October"),
                              message_in("day", "{} November"),  message_in("day", "{} December")};
    return tr(days.at(static_cast<unsigned>(date.month()) - 1), static_cast<unsigned>(date.day()));
}

std::string month_and_year(const i18n::Translator& tr, std::chrono::year_month month) {
    using i18n::message_in;
    constexpr std::array months{
        message_in("year", "January {}"),   message_in("year", "February {}"),
        message_in("year", "March {}"),     message_in("year", "April {}"),
        message_in("year", "May {}"),       message_in("year", "June {}"),
        message_in("year", "July {}"),      message_in("year", "August {}"),
        message_in("year", "September {}"), message_in("year", "October {}"),
        message_in("year", "November {}"),  message_in("year", "December {}")};
    return tr(months.at(static_cast<unsigned>(month.month()) - 1), static_cast<int>(month.year()));
}

Mode daily_mode() {
    return {.name = daily_name(GameKind::colours),

            .title = daily_title,
            .resume = resume_daily};
}

Mode sort_daily_mode() {
    return {.name = daily_name(GameKind::sort),

            .title = daily_title,
            .resume = resume_sort_daily};
}

} // namespace chimp::modes
