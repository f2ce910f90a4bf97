#include "places.hpp"

#include "dealt.hpp"
#include "level/level_screen.hpp"
#include "menus.hpp"
#include "onward.hpp"
#include "shelf.hpp"
#include "sort/sort_routes.hpp"

#include "chimp/files/path.hpp"
#include "chimp/files/share.hpp"
#include "chimp/files/text.hpp"

namespace chimp::screens {
namespace {

Resumption shelf_resumption(Context& context, const files::Place& place) {
    const std::filesystem::path folder = folder_of(context, place);
    const Shelf shelf = read_shelf(context, folder);
    std::optional<std::size_t> index = shelf.find(place);
    const bool unfinished = !place.board.empty() && !is_finished(context, place);
    if (unfinished && !index) {
        return {place.name, [&context, place] { context.open(make_stored_level(context, place)); }};
    }
    if (!unfinished) {
        index = shelf.next_to_play(index ? *index + 1 : 0);
    }
    return {index ? shelf.levels[*index].place.name : shelf.title,
            [&context, folder, shelf, index] {
                context.open(make_level_select(context, folder));
                if (index) {
                    context.open(make_shelf_level(context, shelf, *index));
                }
            }};
}

void resume_file(Context& context, const files::Place& place) {
    files::Reading reading = files::read_level(files::to_path(place.path));
    context.open(reading.level ? make_read_level(context, place, std::move(reading))
                               : make_stored_level(context, place));
}

Resumption daily_resumption(Context& context, const files::Place& place) {
    const bool finished = is_finished(context, place);
    return {finished ? "Daily" : place.name, [&context, place, finished] {
                context.open(make_daily_calendar(context));
                if (!finished) {
                    context.open(make_stored_level(context, place));
                }
            }};
}

Resumption endless_resumption(Context& context, const files::Place& place) {
    const auto difficulty = deal::parse_difficulty(place.difficulty);
    const bool deals = difficulty && is_finished(context, place);
    return {place.name, [&context, place, difficulty, deals] {
                context.open(make_endless(context));
                context.open(deals ? make_new_endless_level(context, *difficulty)
                                   : make_stored_level(context, place));
            }};
}

} // namespace

std::shared_ptr<Screen> make_read_level(Context& context, files::Place place,
                                        files::Reading reading, std::string number) {
    if (!reading.level) {
        std::ranges::move(reading.warnings, std::back_inserter(reading.errors));
        return make_problems(
            context, place, std::move(reading.errors), [place, number](Context& in) {
                return make_read_level(in, place, files::read_level(files::to_path(place.path)),
                                       number);
            });
    }
    place.board = files::share_code(reading.level->puzzle);
    place.name = reading.level->name;
    if (place.mode == files::Mode::campaign) {
        place.path.clear(); // Its files do not change, so they need not be watched.
    }
    Stage stage{.place = place, .number = std::move(number), .tip = reading.level->tip};
    if (leads_on(place)) {
        stage.next = [place](Context& game) { go_onward(game, place); };
    }
    return std::make_shared<LevelScreen>(context, reading.level->puzzle, std::move(stage));
}

std::shared_ptr<Screen> make_stored_level(Context& context, const files::Place& place) {
    files::Reading reading = files::read_code(place.board);
    if (reading.level) {
        reading.level->name = files::printable(place.name);
    }
    const bool is_numbered = place.mode == files::Mode::endless;
    return make_read_level(context, place, std::move(reading),
                           is_numbered ? files::printable(place.key) : "");
}

bool is_finished(const Context& context, const files::Place& place) {
    return context.progress.result(place.board) && !context.progress.attempt(place.board);
}

Resumption resumption(Context& context) {
    files::Place place = context.progress.place().value_or(files::Place{});
    place.name = files::printable(place.name);
    switch (place.mode) {
    case files::Mode::campaign:
    case files::Mode::pack:
        return shelf_resumption(context, place);
    case files::Mode::file:
        return {place.name, [&context, place] { resume_file(context, place); }};
    case files::Mode::daily:
        return daily_resumption(context, place);
    case files::Mode::endless:
        return endless_resumption(context, place);
    case files::Mode::sort_ladder:
    case files::Mode::sort_free:
    case files::Mode::sort_daily:
        return sort_resumption(context, place);
    default:
        return {place.name, [&context, place] { context.open(make_stored_level(context, place)); }};
    }
}

} // namespace chimp::screens
