#include "onward.hpp"

#include "dealt.hpp"
#include "menus.hpp"
#include "shelf.hpp"

namespace chimp::screens {
namespace {

std::shared_ptr<Screen> next_on_shelf(Context& context, const files::Place& place) {
    const Shelf shelf = read_shelf(context, folder_of(context, place));
    const std::optional<std::size_t> won = shelf.find(place);
    const std::optional<std::size_t> next = shelf.next_to_play(won ? *won + 1 : 0);
    const bool has_next = next && next != won;
    if (place.mode == files::Mode::pack) {
        // Only the campaign goes round again for par.
        const bool unsolved = has_next && !shelf.levels[*next].result;
        return unsolved ? make_shelf_level(context, shelf, *next) : nullptr;
    }
    const bool was_last = won && *won + 1 == shelf.levels.size();
    return has_next && !was_last ? make_shelf_level(context, shelf, *next) : make_ending(context);
}

} // namespace

bool leads_on(const files::Place& place) {
    return place.mode == files::Mode::campaign || place.mode == files::Mode::pack ||
           place.mode == files::Mode::endless;
}

void go_onward(Context& context, const files::Place& won) {
    if (won.mode != files::Mode::endless) {
        context.replace(next_on_shelf(context, won));
    } else if (const auto difficulty = deal::parse_difficulty(won.difficulty)) {
        context.replace(make_new_endless_level(context, *difficulty));
    } else {
        context.close();
    }
}

} // namespace chimp::screens
