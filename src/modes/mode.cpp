#include "chimp/modes/mode.hpp"

#include "chimp/files/text.hpp"
#include "chimp/modes/pack_progress.hpp"
#include "mode_makers.hpp"

#include <algorithm>
#include <charconv>
#include <limits>

namespace chimp::modes {
namespace {

/// Returns nothing if the save was written by a version of the game that has more modes.
std::optional<Mode> mode_of(const files::Bookmark& bookmark) {
    const std::vector<Mode> modes = all_modes();
    const auto found = std::ranges::find(modes, bookmark.mode, &Mode::name);
    return found == modes.end() ? std::nullopt : std::optional(*found);
}

/// A dealt board with no move made on it does not count, as Next deals one after every win.
bool is_under_way(const Profile& profile, const Mode& mode, const files::Bookmark& bookmark) {
    const bool was_dealt = mode.deals_next_board && bookmark.origin.empty();
    return was_dealt ? profile.progress.attempt(bookmark.board).has_value()
                     : !is_finished(profile, bookmark);
}

} // namespace

std::vector<Mode> all_modes() {
    return {campaign_mode(), pack_mode(),   file_mode(),       code_mode(),     daily_mode(),
            endless_mode(),  ladder_mode(), sort_daily_mode(), free_sort_mode()};
}

std::string title_of(const i18n::Translator& tr, const files::Bookmark& bookmark) {
    const std::optional<Mode> mode = mode_of(bookmark);
    return bookmark.name.empty() && mode && mode->title != nullptr ? mode->title(tr, bookmark)
                                                                   : bookmark.name;
}

std::string title_of(const i18n::Translator& tr, const Round& round) {
    return files::translated(round.text.translations, tr.language(), "name",
                             title_of(tr, round.bookmark));
}

std::optional<Destination> next_after(const Profile& profile, const files::Bookmark& won) {
    const std::optional<Mode> mode = mode_of(won);
    return mode && mode->next != nullptr ? mode->next(profile, won) : std::nullopt;
}

ContinueTarget continue_target(const Profile& profile) {
    files::Bookmark bookmark = profile.progress.bookmark().value_or(files::Bookmark{});
    bookmark.name = files::printable(bookmark.name);
    const std::optional<Mode> mode = mode_of(bookmark);
    const bool is_resumed =
        mode && (mode->name == campaign_name || is_under_way(profile, *mode, bookmark));
    return is_resumed ? mode->resume(profile, bookmark) : campaign_mode().resume(profile, {});
}

ContinueTarget resume_stored_level(const Profile& profile, const files::Bookmark& bookmark) {
    return {title_of(profile.tr, bookmark), {with_stored_level({bookmark})}};
}

bool is_finished(const Profile& profile, const files::Bookmark& bookmark) {
    return profile.progress.result(bookmark.board) && !profile.progress.attempt(bookmark.board);
}

int wins_among(const Results& results) {
    return static_cast<int>(
        std::ranges::count_if(results, [](const auto& win) { return win.has_value(); }));
}

Results results_by_number(const files::Progress& progress, const files::Series& series) {
    std::map<int, std::string> boards;
    for (const auto& [key, board] : series) {
        boards.emplace(number_in(key), board);
    }
    Results results;
    for (const auto& [number, board] : boards) {
        results.push_back(progress.result(board));
    }
    return results;
}

int number_in(std::string_view key) {
    int number = 0;
    std::from_chars(key.data(), key.data() + key.size(), number);
    // The number of the next level must fit in an int too.
    return std::clamp(number, 0, std::numeric_limits<int>::max() - 1);
}

} // namespace chimp::modes
