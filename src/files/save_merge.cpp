#include "chimp/files/save_merge.hpp"

#include <algorithm>
#include <set>
#include <utility>

namespace chimp::files {
namespace {

/// Endless deals each player their own boards. In any other series, a key means the same to all.
bool is_dealt_at_random(std::string_view series) {
    return series.starts_with("endless");
}

/// Gives each board that `own` lacks the next free number, in the order in which they were dealt.
void append_boards(Series& own, const Series& other) {
    std::set<std::string> known;
    for (const auto& [key, board] : own) {
        known.insert(board);
    }
    std::vector<std::pair<std::string, std::string>> in_order(other.begin(), other.end());
    std::ranges::stable_sort(in_order, {}, [](const auto& dealt) { return dealt.first.size(); });
    std::size_t number = own.size();
    for (const auto& [key, board] : in_order) {
        if (known.insert(board).second) {
            while (!own.emplace(std::to_string(++number), board).second) {
            }
        }
    }
}

void merge_dealt(Save& own, const Save& other) {
    for (const auto& [series, boards] : other.dealt) {
        if (is_dealt_at_random(series) && own.dealt.contains(series)) {
            append_boards(own.dealt[series], boards);
        } else {
            own.dealt[series].insert(boards.begin(), boards.end());
        }
    }
}

void merge_boards(Save& own, const Save& other) {
    for (const auto& [board, attempt] : other.attempts) {
        if (!own.results.contains(board)) {
            own.attempts.emplace(board, attempt);
        }
    }
    for (const auto& [board, win] : other.results) {
        Result& kept = own.results.emplace(board, win).first->second;
        kept = better(kept, win);
    }
}

} // namespace

Settings on_computer(Settings settings, const Settings& computer) {
    settings.volume = computer.volume;
    settings.muted = computer.muted;
    settings.full_screen = computer.full_screen;
    settings.window_width = computer.window_width;
    settings.window_height = computer.window_height;
    settings.language = computer.language;
    settings.browsed_folder = computer.browsed_folder;
    return settings;
}

Settings with_history(Settings settings, const Settings& played) {
    settings.hat = played.hat;
    settings.has_met_white = played.has_met_white;
    settings.was_told_of_fewest = played.was_told_of_fewest;
    settings.was_told_of_less_help = played.was_told_of_less_help;
    return settings;
}

Save merged(Save own, const Save& other) {
    if (!own.bookmark && own.results.empty()) {
        own.settings = on_computer(other.settings, own.settings);
        own.bookmark = other.bookmark;
    }
    own.settings.has_met_white |= other.settings.has_met_white;
    merge_boards(own, other);
    merge_dealt(own, other);
    return own;
}

} // namespace chimp::files
