#include "shelf.hpp"

#include "menus.hpp"
#include "places.hpp"

#include "chimp/files/path.hpp"
#include "chimp/files/share.hpp"
#include "chimp/files/text.hpp"
#include "chimp/play/standing.hpp"

namespace chimp::screens {
namespace {

template <class Wanted>
std::optional<std::size_t> first_level(const Shelf& shelf, std::size_t start, Wanted wanted) {
    for (std::size_t step = 0; step < shelf.levels.size(); ++step) {
        const std::size_t index = (start + step) % shelf.levels.size();
        if (wanted(shelf.levels[index])) {
            return index;
        }
    }
    return std::nullopt;
}

ShelfLevel shelved(files::PackEntry entry, files::Mode mode, const play::Progress& progress) {
    ShelfLevel level{.place = {.mode = mode,
                               .name = files::printable(files::to_text(entry.path.stem())),
                               .path = files::to_text(entry.path)},
                     .reading = std::move(entry.reading)};
    if (const auto& read = level.reading.level) {
        level.place.board = files::share_code(read->puzzle);
        level.place.name = read->name;
        level.result = progress.result(level.place.board);
        level.begun = progress.attempt(level.place.board).has_value();
    }
    return level;
}

void lock_far_levels(std::vector<ShelfLevel>& levels) {
    std::vector<bool> passed;
    passed.reserve(levels.size());
    for (const ShelfLevel& level : levels) {
        passed.push_back(level.result || level.is_broken());
    }
    const std::vector<bool> open = play::open_levels(passed);
    for (std::size_t i = 0; i < levels.size(); ++i) {
        levels[i].open = open[i] || levels[i].begun;
    }
}

} // namespace

std::size_t Shelf::solved() const {
    return static_cast<std::size_t>(std::ranges::count_if(
        levels, [](const ShelfLevel& level) { return level.result.has_value(); }));
}

std::size_t Shelf::stars() const {
    return static_cast<std::size_t>(std::ranges::count_if(levels, &ShelfLevel::has_star));
}

std::optional<std::size_t> Shelf::find(const files::Place& place) const {
    const auto same_board = [&](const ShelfLevel& one) {
        return !one.is_broken() && one.place.board == place.board;
    };
    const auto same_file = [&](const ShelfLevel& one) { return one.place.path == place.path; };
    const auto by_file = first_level(*this, 0, same_file);
    const auto by_board = first_level(*this, by_file.value_or(0), same_board);
    return by_board ? by_board : by_file;
}

std::optional<std::size_t> Shelf::next_to_play(std::size_t start) const {
    if (const auto unsolved = first_level(*this, start, std::mem_fn(&ShelfLevel::is_waiting))) {
        return unsolved;
    }
    return first_level(*this, start,
                       [](const ShelfLevel& level) { return level.result && !level.has_star(); });
}

Shelf read_shelf(const Context& context, const std::filesystem::path& folder) {
    const bool is_campaign = folder == context.launch.campaign_folder;
    files::Pack pack = files::read_pack(folder);
    Shelf shelf{.title = is_campaign ? "Levels" : pack.name, .error = pack.error};
    if (folder == context.progress.my_levels()) {
        std::error_code ignored;
        shelf.title = "My levels";
        shelf.error = std::filesystem::exists(folder, ignored) ? pack.error : "";
    }
    const files::Mode mode = is_campaign ? files::Mode::campaign : files::Mode::pack;
    for (files::PackEntry& entry : pack.entries) {
        shelf.levels.push_back(shelved(std::move(entry), mode, context.progress));
    }
    if (is_campaign) {
        lock_far_levels(shelf.levels);
    }
    return shelf;
}

std::filesystem::path folder_of(const Context& context, const files::Place& place) {
    return place.mode == files::Mode::campaign ? context.launch.campaign_folder
                                               : files::to_path(place.path).parent_path();
}

std::shared_ptr<Screen> make_shelf_level(Context& context, const Shelf& shelf, std::size_t index) {
    const ShelfLevel& level = shelf.levels.at(index);
    return make_read_level(context, level.place, level.reading, std::to_string(index + 1));
}

} // namespace chimp::screens
