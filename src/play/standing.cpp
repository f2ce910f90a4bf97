#include "chimp/play/standing.hpp"

#include <algorithm>

namespace chimp::play {

std::vector<bool> open_levels(const std::vector<bool>& solved) {
    std::vector<bool> open;
    open.reserve(solved.size());
    int unsolved = 0;
    for (const bool is_solved : solved) {
        unsolved += is_solved ? 0 : 1;
        open.push_back(is_solved || unsolved <= open_at_a_time);
    }
    return open;
}

std::optional<files::Result> series_result(const Progress& progress, const files::Series& series,
                                           const std::string& key) {
    const auto found = series.find(key);
    return found == series.end() ? std::nullopt : progress.result(found->second);
}

std::set<deal::Date> solved_days(const Progress& progress, files::Mode daily) {
    std::set<deal::Date> days;
    for (const auto& [key, board] : progress.dealt(daily)) {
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

int longest_streak(const std::set<deal::Date>& solved) {
    int longest = 0;
    int days = 0;
    for (const deal::Date day : solved) {
        days = solved.contains(deal::days_after(day, -1)) ? days + 1 : 1;
        longest = std::max(longest, days);
    }
    return longest;
}

} // namespace chimp::play
